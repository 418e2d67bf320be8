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
  destinations,
  groupsOf,
  legalActions,
  newGame,
  WAITING,
  type Game,
} from '../../src/rules/index.ts';
import { arrange, battleFor, BYSTANDERS, STANDARD, type Field } from './field.ts';
import { ScriptedChance } from './scripted-chance.ts';

type NamedOrders = Partial<Omit<Extract<NamedAction, { type: 'orders' }>, 'type'>>;
type Facing = (typeof FACING_NAMES)[number];

const NO_CHOICES = { reserves: [], specials: [], pair: null, groups: [] };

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

  /** A commander's hex, `waiting` or `gone`. */
  post(side: SideName) {
    const hex = this.game.position.commander[sideNamed(side)];
    return hex >= 0 ? this.game.battle.grid.name(hex) : hex === WAITING ? 'waiting' : 'gone';
  }

  /** The markers in the cup, bystanders aside, sorted. */
  get cup() {
    return this.markerIds(this.game.cup)
      .filter((id) => !BYSTANDERS.includes(id))
      .sort();
  }

  /** This turn's markers, shown or still in the cup, bystanders aside, sorted. */
  get markers() {
    const shown = this.markerIds(this.game.play.played).filter((id) => !BYSTANDERS.includes(id));
    return [...shown, ...this.cup].sort();
  }

  /** The units of the activation under way. */
  get activated() {
    return this.unitIds(this.game.play.activation?.units ?? []);
  }

  /** Each status shown so far, as `foy-92e-ligne foy-93e-ligne ordered`. */
  get statuses() {
    return this.events('status').map(({ units, ordered }) =>
      [...units, ordered ? 'ordered' : 'unordered'].join(' '),
    );
  }

  /** How many hexes away a unit on the map could end its move; null if it has no move at all. */
  reach(id: string) {
    const { battle, position } = this.game;
    const unit = this.unit(id);
    const distances = destinations(this.game, [unit]).map((hex) =>
      battle.grid.distance(position.hex[unit], hex),
    );
    return distances.length > 0 ? Math.max(...distances) : null;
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

  refusedOrders(side: SideName, orders: NamedOrders) {
    return this.refusal({ type: 'orders', ...NO_CHOICES, ...orders }, side);
  }
  refusedMove(units: string | string[], to: string, facing: Facing = 'N') {
    return this.refusal({ type: 'move', units: list(units), to, facing });
  }
  refusedShock(units: string | string[], target: string) {
    return this.refusal({ type: 'shock', units: list(units), target });
  }

  /** Seals phase A for one side. */
  seal(side: SideName, orders: NamedOrders = {}) {
    return this.act({ type: 'orders', ...NO_CHOICES, ...orders }, side);
  }
  pick(marker: string) {
    return this.act({ type: 'pick', marker });
  }
  /** An initiative test. */
  test(unit: string) {
    return this.act({ type: 'test', unit });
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

  /** Does as little as it may until `done`: every step is passed, and reinforcements just come on. */
  private idleUntil(done: () => boolean) {
    while (this.prompt !== 'over' && !done()) {
      const [side] = deciders(this.game);
      const [least] = legalActions(this.game, side);
      applyLegal(this.game, side, least);
    }
    return this;
  }

  /** Idles until this prompt. */
  until(prompt: string) {
    expect(this.idleUntil(() => this.prompt === prompt).prompt).toBe(prompt);
    return this;
  }

  /** Idles to the end of the activation under way. */
  finishActivation() {
    const { activation } = this.game.play;
    return this.idleUntil(() => this.game.play.activation !== activation);
  }

  /** Idles to the end of the activation under way, and draws this marker. */
  next(marker: string) {
    return this.draws(marker).finishActivation();
  }

  /** Idles to the end of the turn. */
  finishTurn() {
    const { turn } = this.game.position;
    return this.idleUntil(() => this.game.position.turn !== turn);
  }

  /** Idles from a phase A to that of a later turn, or with 10 to the end of the game. */
  toTurn(turn: number) {
    const { position, scenario } = this.game;
    while (this.prompt !== 'over' && position.turn < turn) {
      if (position.turn === scenario.data.firstTurn) this.orders().finishTurn();
      else this.idleTurn();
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
    for (const side of deciders(this.game)) this.seal(SIDE_NAMES[side], [french, allied][side]);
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
  const { side, kind } =
    marker === field.special?.id
      ? { side: sideNamed(field.special.side), kind: 'special' }
      : STANDARD.markers[STANDARD.markerById.get(marker)!];
  const special = kind === 'special';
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
