// Most of a margin is luck. Taking out the part that the dice explain biases nothing, since each roll's surprise
// averages zero, and a run then needs far fewer games.
import type { Side } from '../../src/battle/index.ts';
import type { GameRecord } from '../../src/record/index.ts';
import { chanceAtMost, TEST_KINDS } from '../../src/rules/index.ts';

const KINDS = [...TEST_KINDS, 'success', 'breakthrough', 'repulse', 'hit'];
const LEARNING_RATE = 0.03;

/** By kind of roll: how many more went a side's way than their odds promised. */
export function diceOf({ game: { battle }, entries }: GameRecord, side: Side): number[] {
  const { shock, fire } = battle.charts;
  const dice = KINDS.map(() => 0);
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type !== 'test' && event.type !== 'fire' && event.type !== 'shock') continue;
    const sign = battle.units['unit' in event ? event.unit : event.units[0]].side === side ? 1 : -1;
    const surpriseAtMost = (most: number): number =>
      Number(event.total <= most) - chanceAtMost(most, event.total - event.roll);
    if (event.type === 'test') dice[KINDS.indexOf(event.kind)] += sign * surpriseAtMost(event.rating);
    else if (event.type === 'fire') dice[KINDS.indexOf('hit')] -= sign * surpriseAtMost(fire.bands.test - 1);
    else {
      for (const [band, least] of Object.entries(shock.bands))
        dice[KINDS.indexOf(band)] -= sign * surpriseAtMost(least - 1);
    }
  }
  return dice;
}

/** Learns as it goes what each kind of luck is worth. */
export class LuckModel {
  private readonly worth = KINDS.map(() => 0.5);

  /** The margin less what the dice gave. */
  discount(margin: number, dice: readonly number[]): number {
    const merit = margin - dice.reduce((sum, value, kind) => sum + this.worth[kind] * value, 0);
    const size = dice.reduce((sum, value) => sum + value ** 2, KINDS.length);
    dice.forEach((value, kind) => (this.worth[kind] += (LEARNING_RATE * merit * value) / size));
    return merit;
  }
}
