import { enemyOf, SIDES, type Battle, type Side } from '../../../battle/index.ts';
import {
  chanceAtMost,
  DIE_FACES,
  type EventOf,
  type GameEvent,
  type TestKind,
} from '../../../rules/index.ts';
import type { Trial } from './luck.ts';

/** The kinds of roll on which a high die is good, and those on which a low one is. */
export const ROLL_KINDS = {
  high: ['shock', 'fire', 'initiative'],
  low: ['initiativeTest', 'engagement', 'reaction', 'cohesion', 'rally'],
} as const;
export type RollDirection = keyof typeof ROLL_KINDS;
export type RollKind = (typeof ROLL_KINDS)[RollDirection][number];

/** The extreme results of a combat chart: the enemy loses a step, or the roller does. */
export const EXTREMES = ['stepTaken', 'stepLost'] as const;

/** One die. As a trial, it tells whether the result went the roller's way, and how likely that was. */
export interface Roll extends Trial {
  readonly side: Side;
  readonly kind: RollKind;
  readonly face: number;
  readonly extremes?: Partial<Record<(typeof EXTREMES)[number], Trial>>;
}

const KIND_OF_TEST: Record<TestKind, RollKind> = {
  initiative: 'initiativeTest',
  engagement: 'engagement',
  square: 'reaction',
  counterCharge: 'reaction',
  rally: 'rally',
  fire: 'cohesion',
  shock: 'cohesion',
  salvo: 'cohesion',
  passedThrough: 'cohesion',
  afterCharge: 'cohesion',
};

interface Thrown {
  readonly roll: number;
  readonly total: number;
}

function atMost(limit: number, { roll, total }: Thrown): Trial {
  return { chance: chanceAtMost(limit, total - roll), happened: total <= limit };
}

function atLeast(band: number, thrown: Thrown): Trial {
  const { chance, happened } = atMost(band - 1, thrown);
  return { chance: 1 - chance, happened: !happened };
}

/** A side wins the initiative by beating whichever face the enemy rolls. */
function initiativeRolls({ rolls, winner }: EventOf<'initiative'>): Roll[] {
  if (!rolls) return [];
  return SIDES.map((side) => {
    const enemy = rolls[enemyOf(side)];
    let chance = 0;
    for (let face = 0; face < DIE_FACES; face++)
      chance += atLeast(face + enemy.total - enemy.roll + 1, rolls[side]).chance / DIE_FACES;
    return { side, kind: 'initiative', face: rolls[side].roll, chance, happened: winner === side };
  });
}

function rollsOf({ units, charts }: Battle, event: GameEvent): Roll | Roll[] {
  if (event.type === 'initiative') return initiativeRolls(event);
  if (!('roll' in event)) return [];
  const die = { side: units['unit' in event ? event.unit : event.units[0]].side, face: event.roll };
  switch (event.type) {
    case 'test':
      return { ...die, kind: KIND_OF_TEST[event.kind], ...atMost(event.rating, event) };
    case 'fire': {
      const { test, loss } = charts.fire.bands;
      return { ...die, kind: 'fire', ...atLeast(test, event), extremes: { stepTaken: atLeast(loss, event) } };
    }
    case 'shock': {
      const { repulse, success, breakthrough } = charts.shock.bands;
      const extremes = { stepTaken: atLeast(breakthrough, event), stepLost: atMost(repulse - 1, event) };
      return { ...die, kind: 'shock', ...atLeast(success, event), extremes };
    }
  }
}

/** Every die in a history, with the odds that it was rolled at. */
export function rollsIn(battle: Battle, events: readonly GameEvent[]): Roll[] {
  return events.flatMap((event) => rollsOf(battle, event));
}
