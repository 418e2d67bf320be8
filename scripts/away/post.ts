// One game by correspondence, played out at a table by the server's own rules of absence, counting who is called when.
import { LEVELS, type Level, type Player } from '../../src/ai/index.ts';
import { distanceToNearest } from '../../src/ai/judgement/forces.ts';
import { offhandDoctrine } from '../../src/ai/plan/missions.ts';
import { orders } from '../../src/ai/scripts/orders.ts';
import {
  permissionAt,
  ownActivation,
  type Absence,
  type RecallLimits,
} from '../../src/ai/subordinates/absence.ts';
import { deputise } from '../../src/ai/subordinates/deputy.ts';
import { atNextTurn, type OrdersAhead } from '../../src/ai/subordinates/orders-ahead.ts';
import { Subordinate } from '../../src/ai/subordinates/subordinate.ts';
import { enemyOf, SIDES, type Battle, type BySide, type Marker, type Side } from '../../src/battle/index.ts';
import {
  deciders,
  decisionOf,
  formGroups,
  isOver,
  isUnrouted,
  Random,
  seedFrom,
  unroutedUnits,
  type Action,
  type Situation,
} from '../../src/rules/index.ts';
import { readAbsence } from '../../src/table/absence.ts';
import { NO_ABSENCE, Table, type Instructions } from '../../src/table/index.ts';

/** What both players leave when they go. */
export interface Habit {
  /** They write the next turn's orders, and the commander stays unless there is a staff to move him. */
  readonly ahead: boolean;
  /** Every formation is left under these, and the staff has what is not written. */
  readonly limits: RecallLimits | null;
  /** A formation that he leaves within its limit of the enemy is left without that limit, which would only call him back. */
  readonly sparesEngaged?: boolean;
}

export const HABITS = {
  standing: { ahead: false, limits: null },
  ahead: { ahead: true, limits: null },
  attack: { ahead: true, limits: { attack: true, within: 0, reports: false } },
  sensible: { ahead: true, limits: { attack: true, within: 3, reports: false }, sparesEngaged: true },
  within3: { ahead: true, limits: { attack: true, within: 3, reports: false } },
} satisfies Record<string, Habit>;

export interface Counts {
  /** How often the game had to wait for a player who was not at the table, by the decision that he was called to. */
  readonly handOvers: Record<string, number>;
  readonly attacks: { byPlayers: number; byDeputies: number };
  readonly activations: { all: number; byPlayers: number };
}

export function totalOf({ handOvers }: Counts): number {
  return Object.values(handOvers).reduce((sum, count) => sum + count, 0);
}

/** Every reaction has an answer, so that standing orders do all that they can. */
const REFLEXES: Instructions = {
  square: 30,
  evade: 50,
  counterCharge: 50,
  reactionFire: 'automatic',
  recoil: 'automatic',
};

function formationsOf({ formations }: Battle, side: Side): Marker[] {
  return formations.flatMap((formation, marker) => (formation.side === side ? marker : []));
}

/** Those that he would give if the turn began now. */
function ordersAheadAt(view: Situation, side: Side): OrdersAhead | null {
  const next = atNextTurn(view, side);
  if (!next) return null;
  const then = { ...next, play: { ...next.play, groups: formGroups(next) } };
  const { groups, reserves, specials, pair } = orders(then, side, offhandDoctrine(then, side));
  const formations = [...new Set(groups.map((unit) => view.battle.units[unit].formation))];
  const leading = formations.at(0) ?? null;
  const first =
    leading !== null && pair !== null && view.battle.formations[leading].division === pair ? pair : leading;
  return { turn: next.position.turn, repeat: false, formations, reserves, specials, pair, first };
}

function absenceOn(view: Situation, side: Side, habit: Habit, before: Absence): Absence {
  const { ahead, limits, sparesEngaged } = habit;
  const isPending =
    ['orders', 'pick'].includes(decisionOf(view)!.kind) && before.ahead?.turn === view.position.turn;
  const written = !ahead || isPending ? before.ahead : ordersAheadAt(view, side);
  if (!limits)
    return { ...before, ahead: written, army: { ...before.army, commander: ahead ? 'stay' : 'ask' } };
  const foes = unroutedUnits(view, enemyOf(side));
  const isEngaged = (formation: Marker): boolean =>
    view.scenario.formationUnits[formation].some(
      (unit) =>
        isUnrouted(view, unit) && distanceToNearest(view, view.position.hex[unit], foes) <= limits.within,
    );
  const limitsOf = (formation: Marker): RecallLimits =>
    sparesEngaged && isEngaged(formation) ? { ...limits, within: 0 } : limits;
  return {
    ...before,
    ahead: written,
    formations: new Map(formationsOf(view.battle, side).map((formation) => [formation, limitsOf(formation)])),
    army: { orders: 'staff', pick: 'staff', commander: 'staff' },
  };
}

const isAttack = ({ type }: Action): boolean => type === 'shock' || type === 'charge' || type === 'salvo';

/** The player at the table decides all that comes to him. He leaves when the game waits for the other. */
export function playByPost(battle: Battle, phrase: string, level: Level, habit: Habit): Counts {
  const table = Table.start(battle, battle.scenarios[0], seedFrom(phrase));
  const { game } = table.record;
  const players = SIDES.map((side) => LEVELS[level](Random.from(`${phrase} ${side}`))) as BySide<Player>;
  const subordinates = SIDES.map(() => new Subordinate());
  const absences = SIDES.map(() => readAbsence(battle, NO_ABSENCE));
  const begun: BySide<string | null> = [null, null];
  for (const side of SIDES) {
    const ids = formationsOf(battle, side).map((formation) => battle.formations[formation].id);
    table.standingOrders[side] = {
      formations: Object.fromEntries(ids.map((id) => [id, REFLEXES])),
      units: {},
    };
  }
  const counts: Counts = {
    handOvers: {},
    attacks: { byPlayers: 0, byDeputies: 0 },
    activations: { all: 0, byPlayers: 0 },
  };

  /** Returns why the player is needed; null if a deputy has played. */
  const askDeputy = (side: Side, isAway: boolean): string | null => {
    const view = table.view(side);
    const leave = permissionAt(view, side, absences[side], begun[side]);
    const { kind } = decisionOf(view)!;
    if (leave === 'never' || (leave === 'whenAway' && !isAway)) return kind;
    const deed = deputise(view, side, absences[side], subordinates[side], () => table.events(side));
    if ('reason' in deed) return `${kind}: ${deed.reason}`;
    if (table.actAll(side, deed.actions)) throw new Error('A deputy was refused');
    counts.attacks.byDeputies += deed.actions.filter(isAttack).length;
    return null;
  };

  for (let present = deciders(game)[0]; !isOver(game);) {
    const side = deciders(game).includes(present) ? present : enemyOf(present);
    const cause = askDeputy(side, side !== present);
    if (cause === null) continue;
    if (side !== present) {
      counts.handOvers[cause] = (counts.handOvers[cause] ?? 0) + 1;
      absences[present] = absenceOn(table.view(present), present, habit, absences[present]);
      present = side;
    }
    const activation = ownActivation(game, side);
    if (activation !== null && activation !== begun[side]) counts.activations.byPlayers++;
    begun[side] = activation ?? begun[side];
    const action = players[side].decide(table.view(side), side, () => table.events(side));
    if (table.act(side, action)) throw new Error('A player was refused');
    if (isAttack(action)) counts.attacks.byPlayers++;
  }
  counts.activations.all = table
    .events(null)
    .filter((event) => event.type === 'marker' && event.how !== 'last').length;
  return counts;
}
