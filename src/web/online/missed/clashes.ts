import type { EventOf, GameEvent } from '../../../rules/index.ts';

type Loss = EventOf<'step' | 'eliminated'>;

/** An attack, a shot or a salvo, with all that came of it. */
export interface Clash {
  readonly opening: EventOf<'attack' | 'fire' | 'salvo'>;
  /** Null for an attack that has not been rolled, and for guns. */
  shock: EventOf<'shock'> | null;
  isEvaded: boolean;
  readonly losses: Loss[];
}

export function isLoss(event: GameEvent): event is Loss {
  return event.type === 'eliminated' || (event.type === 'step' && !event.rallied);
}

/** The clashes that began, or went on, from the event at `from`. An attack may have been declared before it. */
export function clashesFrom(events: readonly GameEvent[], from: number): Clash[] {
  const clashes = new Set<Clash>();
  // Guns may fire between an attack and its roll.
  let attack: Clash | null = null;
  let cause: Clash | null = null;
  for (const [index, event] of events.entries()) {
    let changed: Clash | null = null;
    if (event.type === 'attack' || event.type === 'fire' || event.type === 'salvo') {
      changed = cause = { opening: event, shock: null, isEvaded: false, losses: [] };
      if (event.type === 'attack') attack = cause;
    } else if (event.type === 'shock' && attack) {
      attack.shock = event;
      changed = cause = attack;
    } else if (event.type === 'moved' && event.how === 'evade' && attack) {
      attack.isEvaded = true;
      changed = attack;
    } else if (isLoss(event) && cause) {
      cause.losses.push(event);
      changed = cause;
    } else if (event.type === 'marker' || (event.type === 'moved' && event.how === 'move')) {
      attack = cause = null;
    }
    if (changed && index >= from) clashes.add(changed);
  }
  return [...clashes];
}
