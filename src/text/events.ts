import { enemyOf, SIDES, type Battle, type Hex, type Side, type Unit } from '../battle/index.ts';
import {
  GOOD_ORDER,
  ROUTED,
  type EventOf,
  type GameEvent,
  type Modifier,
  type Orders,
} from '../rules/index.ts';
import {
  describeFacing,
  describeHexes,
  describeHour,
  describeMarker,
  describeModifiers,
  describeSide,
  describeUnits,
  trueMinus,
} from './names.ts';
import { describePlan } from './plans.ts';
import type { Text, TextKey } from './text.ts';

/** A line of the log. */
export interface LogLine {
  readonly text: string;
  /** The die and its modifiers, or a remark; empty if there is none. */
  readonly detail: string;
  readonly hexes: readonly Hex[];
  /** Whose units or marker it tells of. */
  readonly side: Side | null;
  /** Its depth in the log: a turn is a heading over its markers, and a marker over its lines. */
  readonly level: 'turn' | 'marker' | 'line';
}

type PartialLine = Pick<LogLine, 'text'> & Partial<LogLine>;

function describeRoll(
  text: Text,
  { roll, modifiers, total }: { roll: number; modifiers: readonly Modifier[]; total: number },
): string {
  const die = text.t('log.die', { roll });
  if (modifiers.length === 0) return die;
  return `${die}, ${describeModifiers(text, modifiers)} = ${trueMinus(String(total))}`;
}

export function describeOrders(
  text: Text,
  battle: Battle,
  { groups, pair, specials, reserves }: Orders,
): string {
  const markers = [...(pair === null ? [] : [pair]), ...specials, ...reserves];
  const orders =
    groups.length === 0
      ? text.t('log.orders.none')
      : text.t('log.orders.groups', { count: groups.length, units: describeUnits(text, battle, groups) });
  return [orders, ...markers.map((marker) => describeMarker(text, battle, marker))].join(' · ');
}

function wordInitiative(text: Text, { rolls, winner }: EventOf<'initiative'>): PartialLine {
  const { t } = text;
  const each = rolls
    ? SIDES.map((side) =>
        t('log.initiative.roll', { side: describeSide(text, side), roll: describeRoll(text, rolls[side]) }),
      )
    : [];
  const outcome =
    winner === null ? t('log.initiative.tied') : t('log.initiative.won', { side: text.armies[winner] });
  return { text: outcome, detail: each.join(' · '), side: winner };
}

function wordMarker(text: Text, battle: Battle, { how, marker, activates }: EventOf<'marker'>): PartialLine {
  let detail = '';
  const idle = battle.markers[marker].profile.salvo ? 'noTarget' : 'idle';
  if (activates === null) detail = how === 'last' ? '' : text.t(`log.marker.${idle}`);
  else if (activates !== marker)
    detail = text.t('log.marker.standsIn', { formation: battle.markers[activates].name });
  const title = text.t(`log.marker.${how}`, { marker: describeMarker(text, battle, marker) });
  return { text: title, detail, side: battle.markers[marker].side, level: 'marker' };
}

function wordStandingOrder(text: Text, battle: Battle, event: EventOf<'standingOrder'>): PartialLine {
  const { t } = text;
  const { reaction, formation, answer, odds } = event;
  const values = {
    holder: formation === null ? describeUnits(text, battle, event.units) : battle.formations[formation].name,
    reaction: t(`log.standingOrder.reaction.${reaction}`),
    answer:
      typeof answer === 'number'
        ? t('log.standingOrder.above', { percent: answer })
        : t(`log.standingOrder.answer.${answer}`),
  };
  return {
    text: t('log.standingOrder.fired', values),
    detail: odds === null ? '' : t('log.standingOrder.odds', { percent: odds }),
  };
}

function wordStep({ t }: Text, unit: string, { step, rallied }: EventOf<'step'>): string {
  if (rallied) return t(step === GOOD_ORDER ? 'log.step.rallied' : 'log.step.ralliedFromRout', { unit });
  return t(step === ROUTED ? 'log.step.routed' : 'log.step.disordered', { unit });
}

function movedKey({ how, forced }: EventOf<'moved'>): TextKey {
  if (!forced) return `log.moved.${how}`;
  return how === 'enter' ? 'log.forced.enter' : 'log.forced.move';
}

/** The hex that an event aims at, then any that its attack takes in. */
function targetsOf(event: GameEvent): Hex[] {
  return 'target' in event ? [event.target, ...('others' in event ? (event.others ?? []) : [])] : [];
}

function word(text: Text, battle: Battle, event: GameEvent): PartialLine {
  const { t } = text;
  const hex = (at: Hex | null | undefined): string => (typeof at === 'number' ? battle.grid.name(at) : '');
  const list = (units: readonly Unit[]): string => describeUnits(text, battle, units);
  const units = 'units' in event ? list(event.units) : '';
  const unit = 'unit' in event ? list([event.unit]) : '';
  const target = describeHexes(text, battle, targetsOf(event));
  const side = 'side' in event ? text.armies[event.side] : '';
  const way = 'path' in event ? { first: hex(event.path[0]), to: hex(event.path.at(-1)) } : null;

  switch (event.type) {
    case 'turn':
      return {
        text: t('log.turn', { turn: event.turn, hour: describeHour(text, battle, event.turn) }),
        level: 'turn',
      };
    case 'moved':
      return {
        text: t(movedKey(event), {
          ...way,
          units,
          from: hex(event.from),
          facing: describeFacing(text, event.facing),
        }),
      };
    case 'faced':
      return {
        text: t('log.faced', { units, hex: hex(event.hex), facing: describeFacing(text, event.facing) }),
      };
    case 'square':
      return {
        text: t(event.formed ? 'log.square.formed' : 'log.square.ended', { units, hex: hex(event.hex) }),
      };
    case 'step':
      return { text: wordStep(text, unit, event) };
    case 'eliminated':
      return { text: t(`log.eliminated.${event.cause}`, { unit }) };
    case 'commander':
      return {
        text: t(`log.commander.${event.path.length > 0 ? event.how : 'gone'}`, {
          ...way,
          name: battle.commanders[event.side]?.name ?? '',
        }),
      };
    case 'control':
      return { text: t('log.control', { side, hex: hex(event.hex) }) };
    case 'demoralised': {
      const formation = battle.formations[event.formation];
      return {
        text: t(event.demoralised ? 'log.demoralised' : 'log.recovered', { formation: formation.name }),
        side: formation.side,
      };
    }
    case 'reserve': {
      const owner = battle.formations[event.formation].side;
      const marker = describeMarker(text, battle, event.formation);
      return {
        text: t('log.reserve', { marker, enemy: text.armies[enemyOf(owner)], count: event.points }),
        side: owner,
      };
    }
    case 'resigned':
      return { text: t('log.resigned', { side }) };
    case 'standingOrder':
      return wordStandingOrder(text, battle, event);
    case 'inAbsence': {
      const names = event.formations.map((formation) => battle.formations[formation].name).join(', ');
      return { text: t(`log.inAbsence.${event.by}`, { side, names }) };
    }
    case 'armyPlan':
      return describePlan(text, battle, event);
    case 'sealed':
      return { text: t('log.sealed', { side }) };
    case 'planned':
      return { text: t('log.planned', { side, orders: describeOrders(text, battle, event.orders) }) };
    case 'revealed':
      return { text: t('log.revealed', { side, orders: describeOrders(text, battle, event.orders) }) };
    case 'initiative':
      return wordInitiative(text, event);
    case 'marker':
      return wordMarker(text, battle, event);
    case 'status':
      return { text: t(event.ordered ? 'log.status.ordered' : 'log.status.unordered', { units }) };
    case 'test':
      return {
        text: t(event.passed ? 'log.test.passed' : 'log.test.failed', {
          units,
          test: t(`log.test.kind.${event.kind}`),
        }),
        detail: t('log.test.against', { roll: describeRoll(text, event), rating: event.rating }),
      };
    case 'fire':
      return {
        text: t(`log.fire.${event.kind}`, { unit, target, result: t(`terms.fireResult.${event.result}`) }),
        detail: describeRoll(text, event),
      };
    case 'salvo':
      return { text: t('log.salvo', { units }) };
    case 'charge':
      return { text: t('log.charge', { units, target }) };
    case 'chargeLapsed':
      return { text: t('log.chargeLapsed', { unit, target }) };
    case 'attack':
      return {
        text: t(`log.attack.${event.kind}`, { units, target, defenders: list(event.defenders) }),
        detail: event.others ? t('log.takesIn', { hexes: describeHexes(text, battle, event.others) }) : '',
      };
    case 'droppedOut':
      return { text: t('log.droppedOut', { unit }) };
    case 'shock': {
      const { attack, defence, support } = event;
      const values = { attack, defence, support: list(support), roll: describeRoll(text, event) };
      return {
        text: t('log.shock.result', { target, result: t(`terms.shockResult.${event.result}`) }),
        detail: t(support.length > 0 ? 'log.shock.supported' : 'log.shock.strengths', values),
      };
    }
    case 'over': {
      const { winner, points } = event;
      const values = {
        french: points[0],
        allied: points[1],
        side: winner === null ? '' : text.armies[winner],
      };
      return {
        text: t(winner === null ? 'log.over.drawn' : 'log.over.won', values),
        side: winner,
        level: 'turn',
      };
    }
  }
}

function hexesOf(event: GameEvent): Hex[] {
  return [
    ...('from' in event && event.from !== null ? [event.from] : []),
    ...('path' in event ? event.path : []),
    ...('hex' in event ? [event.hex] : []),
    ...targetsOf(event),
  ];
}

function sideOf(battle: Battle, event: GameEvent): Side | null {
  if ('side' in event) return event.side;
  const [unit] = 'unit' in event ? [event.unit] : 'units' in event ? event.units : [];
  return unit === undefined ? null : battle.units[unit].side;
}

export function describeEvent(text: Text, battle: Battle, event: GameEvent): LogLine {
  return {
    detail: '',
    hexes: hexesOf(event),
    side: sideOf(battle, event),
    level: 'line',
    ...word(text.forArmies(battle.armies), battle, event),
  };
}
