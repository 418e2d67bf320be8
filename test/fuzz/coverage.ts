import * as rules from '../../src/rules/index.ts';
import type { Action, Decision, GameEvent, Situation } from '../../src/rules/index.ts';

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

/** Every event type, with the kinds that it comes in. */
const EVENTS: Record<GameEvent['type'], readonly string[]> = {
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

/** Counts what the games met. */
export class Coverage {
  readonly counts = new Map<string, number>(
    [
      ...Object.entries(ANSWERS).flatMap(([kind, types]) => each(`decision ${kind}`, types)),
      ...Object.entries(EVENTS).flatMap(([type, kinds]) => each(`event ${type}`, kinds)),
      ...each('modifier', rules.MODIFIER_REASONS),
    ].map((name) => [name.trim(), 0]),
  );

  get missing() {
    return [...this.counts].filter(([, count]) => count === 0).map(([name]) => name);
  }

  decided(s: Situation, action: Action) {
    this.count(`decision ${rules.decisionOf(s)!.kind} ${action.type}`);
  }

  happened(event: GameEvent) {
    const { how, kind, cause, result } = event as Record<string, unknown>;
    this.count(`event ${event.type} ${how ?? kind ?? cause ?? result ?? ''}`.trim());
    if ('modifiers' in event) for (const { reason } of event.modifiers) this.count(`modifier ${reason}`);
  }

  private count(name: string) {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }
}
