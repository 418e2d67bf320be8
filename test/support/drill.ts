import { expect, onTestFinished } from 'vitest';
import {
  FACING_NAMES,
  SIDE_NAMES,
  scenarioOf,
  sideNamed,
  type BattleData,
  type SideName,
} from '../../src/battle/index.ts';
import { formsOf, writeSituation, type NamedAction, type NamedEvent } from '../../src/record/index.ts';
import {
  apply,
  applyLegal,
  deciders,
  decisionOf,
  groupsOf,
  legalActions,
  newGame,
  type Game,
} from '../../src/rules/index.ts';
import { arrange, battleFor, BYSTANDERS, STANDARD, type Field } from './field.ts';
import { ScriptedChance } from './scripted-chance.ts';

type NamedOrders = Partial<Omit<Extract<NamedAction, { type: 'orders' }>, 'type'>>;
type Facing = (typeof FACING_NAMES)[number];

const list = (ids: string | string[]) => [ids].flat();

/** A game driven by ids and hex numbers, with every die scripted. A die left over fails the test. */
export class Drill {
  readonly game: Game;
  private readonly chance: ScriptedChance;

  constructor(battle: Game['battle'], scenario: string) {
    this.chance = new ScriptedChance();
    this.chance.filler = BYSTANDERS.flatMap((id) => battle.markerById.get(id) ?? []);
    this.game = newGame(battle, scenarioOf(battle, scenario)!, this.chance, []);
    onTestFinished(() => expect(this.chance.dice, 'dice left over').toEqual([]));
  }

  unit(id: string) {
    return this.game.battle.unitById.get(id) ?? expect.unreachable(`no unit ${id}`);
  }
  marker(id: string) {
    return this.game.battle.markerById.get(id) ?? expect.unreachable(`no marker ${id}`);
  }
  hex(number: string) {
    return this.game.battle.grid.parse(number);
  }
  /** Hex numbers, sorted. */
  hexNames(hexes: readonly number[]) {
    return hexes.map((hex) => this.game.battle.grid.name(hex)).sort();
  }
  unitIds(units: readonly number[]) {
    return units.map((unit) => this.game.battle.units[unit].id);
  }
  markerIds(markers: readonly number[]) {
    return markers.map((marker) => this.game.battle.markers[marker].id);
  }

  dice(...rolls: number[]) {
    this.chance.dice.push(...rolls);
    return this;
  }
  draws(...markers: string[]) {
    this.chance.draws.push(...markers.map((id) => this.marker(id)));
    return this;
  }

  /** Who decides what, as `french move`, `french+allied orders` or `over`. */
  get prompt() {
    const decision = decisionOf(this.game);
    return decision
      ? `${deciders(this.game)
          .map((side) => SIDE_NAMES[side])
          .join('+')} ${decision.kind}`
      : 'over';
  }

  /** The id of the marker whose activation is under way. */
  get active() {
    const { activation } = this.game.play;
    return activation && this.game.battle.markers[activation.marker].id;
  }

  /** A unit as a field names it: `1212 N`, `1212 S disordered`, `0711 routed`, `eliminated`, `waiting`. */
  at(id: string) {
    const { hex, step, facing, square } = writeSituation(this.game).position.units[id];
    if (step === 'eliminated' || hex === 'waiting') return step === 'eliminated' ? step : hex;
    if (step === 'routed') return `${hex} routed`;
    return [hex, facing, step === 'disordered' && step, square && 'square'].filter(Boolean).join(' ');
  }

  /** The events of a type so far, with names. */
  events<T extends NamedEvent['type']>(type: T) {
    const { event } = formsOf(this.game.battle);
    const all = this.game.events!.filter((each) => each.type === type).map((each) => event.write(each));
    return all as Extract<NamedEvent, { type: T }>[];
  }

  /** The modifiers of the last shock, shot or test, as `{ ratio: 0, rear: 2 }`. */
  modifiers(type: 'shock' | 'fire' | 'test') {
    return Object.fromEntries(
      this.events(type)
        .at(-1)!
        .modifiers.map(({ reason, value }) => [reason, value]),
    );
  }

  private attempt(action: NamedAction, side?: SideName) {
    const actor = side ? sideNamed(side) : (deciders(this.game)[0] ?? 0);
    return apply(this.game, actor, formsOf(this.game.battle).action.read(action));
  }

  /** Plays an action, by default for the side that is deciding. Fails the test if it is refused. */
  act(action: NamedAction, side?: SideName) {
    const { prompt } = this;
    expect(this.attempt(action, side), `${JSON.stringify(action)} at "${prompt}"`).toBeNull();
    return this;
  }

  /** The reason for which an action is refused. Fails the test if it is accepted, or changes anything. */
  refusal(action: NamedAction, side?: SideName) {
    const snapshot = () =>
      JSON.stringify([this.game.position, this.game.play, this.game.secrets, this.game.events]);
    const before = snapshot();
    const refusal = this.attempt(action, side);
    expect(refusal, `${JSON.stringify(action)} should be refused`).not.toBeNull();
    expect(snapshot()).toBe(before);
    return refusal!.reason;
  }

  pass() {
    return this.act({ type: 'pass' });
  }
  move(units: string | string[], to: string, facing: Facing) {
    return this.act({ type: 'move', units: list(units), to, facing });
  }
  charge(units: string | string[], target: string, to: string, facing: Facing) {
    return this.act({ type: 'charge', units: list(units), target, to, facing });
  }
  fire(unit: string, target: string) {
    return this.act({ type: 'fire', unit, target });
  }
  shock(units: string | string[], target: string) {
    return this.act({ type: 'shock', units: list(units), target });
  }
  advance(units: string | string[], to: string, facing: Facing) {
    return this.act({ type: 'advance', units: list(units), to, facing });
  }

  /** Passes while the prompt is one of these steps. */
  skip(...kinds: string[]) {
    const { activation } = this.game.play;
    while (this.game.play.activation === activation && kinds.includes(decisionOf(this.game)?.kind ?? ''))
      this.pass();
    return this;
  }

  /** Plays out the turn doing as little as it may: every step is passed, and reinforcements just come on. */
  finishTurn() {
    const { turn } = this.game.position;
    while (this.prompt !== 'over' && this.game.position.turn === turn) {
      const [side] = deciders(this.game);
      const [least] = legalActions(this.game, side);
      applyLegal(this.game, side, least);
    }
    return this;
  }

  /** A whole turn after the first with no orders. It scripts two more dice, for the initiative. */
  idleTurn() {
    this.chance.dice.unshift(0, 0);
    return this.orders().finishTurn();
  }

  /** Seals phase A for each side that has not. */
  orders(french: NamedOrders = {}, allied: NamedOrders = {}) {
    for (const side of deciders(this.game)) {
      const orders = { reserves: [], specials: [], pair: null, groups: [], ...[french, allied][side] };
      this.act({ type: 'orders', ...orders }, SIDE_NAMES[side]);
    }
    return this;
  }
}

/** A real scenario, at its first phase A. */
export function scenarioDrill(scenario: 'QB1' | 'QB2') {
  return new Drill(STANDARD, scenario).skip('deploy');
}

/** A field, at its first phase A. */
export function drill(field: Field) {
  const d = new Drill(battleFor(field), 'QB1');
  arrange(d.game, field);
  return d.skip('deploy');
}

/**
 * A field at the first prompt of a marker's activation. Every group of the marker's side is ordered, or only
 * those of the units in `ordered`. `dice` are for what is rolled before that prompt.
 */
export function activation(marker: string, field: Field & { ordered?: string[]; dice?: number[] }) {
  const { side, kind, special } = STANDARD.markers[STANDARD.markerById.get(marker)!];
  const d = drill({
    ...field,
    // The Allies pick first; where they cannot pick the marker under test, they pick one that does nothing.
    scenario: {
      firstInitiative: special ? 'allied' : SIDE_NAMES[side],
      orderLimits: [{ side: SIDE_NAMES[side], orders: 99, untilTurn: 99 }],
      ...field.scenario,
    },
    edit(data) {
      if (special) addIdleFormation(data);
      field.edit?.(data);
    },
  });
  const pair = kind === 'division' ? marker : null;
  const everyGroup = d.unitIds(
    groupsOf(d.game, side, pair ? d.marker(pair) : null).map(({ units }) => units[0]),
  );
  const orders = { groups: field.ordered ?? everyGroup, pair, specials: special ? [marker] : [] };
  d.dice(...(field.dice ?? []));
  if (special) d.draws(marker);
  d.orders(side === 0 ? orders : {}, side === 1 ? orders : {});
  return d.prompt.endsWith('pick') ? d.act({ type: 'pick', marker: special ? 'idle' : marker }) : d;
}

/** A formation with a marker and no unit yet due. */
function addIdleFormation(data: BattleData) {
  data.formations.push({ id: 'idle', name: 'idle', side: 'allied', nationality: 'none', initiative: 0 });
  data.units.push({ ...data.units[0], id: 'idle-unit', formation: 'idle' });
  data.scenarios[0].markersFromTurn.idle = [1, 1];
  data.scenarios[0].arrivals.push({ turn: 99, hex: '0101', counters: ['idle-unit'] });
}
