import * as rules from '../../src/rules/index.ts';
import type { Action, Decision, GameEvent, Situation } from '../../src/rules/index.ts';
import { isInFrontZone, type Board } from './zones.ts';

const each = (prefix: string, names: readonly string[]) => names.map((name) => `${prefix} ${name}`);

/** Every action type, under each decision that takes it. */
const ANSWERS: Record<Decision['kind'], Action['type'][]> = {
  deploy: ['face', 'pass'],
  orders: ['orders'],
  pick: ['pick'],
  status: ['test', 'pass'],
  fire: ['fire', 'test', 'pass'],
  move: ['move', 'charge', 'square', 'test', 'pass'],
  combat: ['shock', 'pass'],
  salvo: ['salvo', 'pass'],
  evade: ['evade', 'pass'],
  square: ['square', 'pass'],
  counterCharge: ['counterCharge', 'pass'],
  reactionFire: ['fire', 'pass'],
  recoil: ['recoil'],
  advance: ['advance', 'pass'],
  breakthrough: ['shock', 'pass'],
  counterAdvance: ['advance', 'pass'],
  counterShock: ['shock', 'pass'],
  commander: ['commander', 'pass'],
};

/** Every type of event that the fuzzer's players can bring about, with the kinds that it comes in. */
const EVENTS: Record<Exclude<GameEvent['type'], 'resigned' | rules.Note['type']>, readonly string[]> = {
  turn: [''],
  moved: rules.MOVE_KINDS,
  faced: [''],
  square: [''],
  step: [''],
  eliminated: rules.ELIMINATIONS,
  commander: rules.COMMANDER_MOVES,
  control: [''],
  demoralised: [''],
  reserve: [''],
  sealed: [''],
  planned: [''],
  revealed: [''],
  initiative: [''],
  marker: ['picked', 'drawn', 'last'],
  status: [''],
  test: rules.TEST_KINDS,
  fire: rules.FIRE_KINDS,
  salvo: [''],
  charge: [''],
  chargeLapsed: [''],
  attack: rules.ATTACK_NAMES,
  droppedOut: [''],
  shock: rules.SHOCK_RESULTS,
  over: [''],
};

function crossesZone(board: Board, event: GameEvent, how: string): boolean {
  if (event.type !== 'moved' || event.how !== how || event.path.length === 1) return false;
  return event.path.some((hex) => isInFrontZone(board, hex, board.battle.units[event.units[0]].side));
}

/** What the options bring about, told from an event and the board before it. */
const CASES: Record<string, (event: GameEvent, board: Board) => boolean | undefined> = {
  'forced march': (event) => event.type === 'moved' && event.how === 'move' && event.forced,
  'forced entry': (event) => event.type === 'moved' && event.how === 'enter' && event.forced,
  'shock on two hexes': (event) => event.type === 'shock' && event.others?.length === 1,
  'shock on three hexes or more': (event) => event.type === 'shock' && (event.others?.length ?? 0) > 1,
  'shock with support': (event) => event.type === 'shock' && event.support.length > 0,
  'recoil through a zone': (event, board) => crossesZone(board, event, 'recoil'),
  'run through a zone': (event, board) => crossesZone(board, event, 'run'),
  'marker of no ready-made kind': (event, { battle }) =>
    event.type === 'marker' &&
    event.activates !== null &&
    battle.data.specialMarkers.some(({ id, kind }) => !kind && id === battle.markers[event.marker].id),
};

/** Counts what the games met. */
export class Coverage {
  readonly counts = new Map<string, number>(
    [
      ...Object.entries(ANSWERS).flatMap(([kind, types]) => each(`decision ${kind}`, types)),
      ...Object.entries(EVENTS).flatMap(([type, kinds]) => each(`event ${type}`, kinds)),
      ...each('modifier', rules.MODIFIER_REASONS),
      ...each('case', Object.keys(CASES)),
    ].map((name) => [name.trim(), 0]),
  );

  get missing() {
    return [...this.counts].filter(([, count]) => count === 0).map(([name]) => name);
  }

  decided(s: Situation, action: Action) {
    this.count(`decision ${rules.decisionOf(s)!.kind} ${action.type}`);
  }

  happened(event: GameEvent, board: Board) {
    const { how, kind, cause, result } = event as Record<string, unknown>;
    this.count(`event ${event.type} ${how ?? kind ?? cause ?? result ?? ''}`.trim());
    if ('modifiers' in event) for (const { reason } of event.modifiers) this.count(`modifier ${reason}`);
    for (const name in CASES) if (CASES[name](event, board)) this.count(`case ${name}`);
  }

  private count(name: string) {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }
}
