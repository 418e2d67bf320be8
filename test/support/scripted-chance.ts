import type { Chance } from '../../src/rules/index.ts';

/** Dice and draws given in advance. A roll that nobody scripted fails the test. */
export class ScriptedChance implements Chance {
  dice: number[] = [];
  draws: number[] = [];
  /** Drawn when the script has no draw left and the cup holds it. */
  filler: number[] = [];

  roll() {
    const roll = this.dice.shift();
    if (roll === undefined) throw new Error('A die was rolled that the test did not script');
    return roll;
  }

  draw(cup: readonly number[]) {
    const marker = this.draws.shift() ?? this.filler.find((each) => cup.includes(each)) ?? cup[0];
    if (!cup.includes(marker)) throw new Error(`The scripted marker ${marker} is not in the cup`);
    return cup.indexOf(marker);
  }

  copy() {
    return Object.assign(new ScriptedChance(), structuredClone({ ...this }));
  }
}
