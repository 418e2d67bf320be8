import type { Hex, Unit } from '../../../battle/index.ts';
import {
  chanceToPass,
  FIRE_RESULTS,
  fireOdds,
  hexesAttacked,
  SHOCK_RESULTS,
  shockOdds,
  squareTest,
  type Attack,
  type Modifier,
  type Situation,
  type Test,
} from '../../../rules/index.ts';
import { describeUnits, type Text } from '../../../text/index.ts';

/** A roll to come: its modifiers and the chance of each result. */
export interface Odds {
  readonly title: string;
  readonly modifiers: readonly Modifier[];
  /** The rule that lists the modifiers. */
  readonly rule?: string;
  readonly outcomes: readonly {
    readonly label: string;
    readonly chance: number;
    /** From −2 to 2, for the side that decides. */
    readonly worth: number;
  }[];
}

const SHOCK_WORTH = { defeat: -2, repulse: -1, success: 1, breakthrough: 2 };

export function percent({ language }: Text, chance: number): string {
  return chance.toLocaleString(language, { style: 'percent' });
}

/** The same odds for a roll that the enemy makes. */
export function forTheEnemy(odds: Odds): Odds {
  return { ...odds, outcomes: odds.outcomes.map((outcome) => ({ ...outcome, worth: -outcome.worth })) };
}

export function oddsOfFire(text: Text, s: Situation, battery: Unit, target: Hex, reaction = false): Odds {
  const { modifiers, chances } = fireOdds(s, battery, target, reaction ? 'reaction' : 'fire');
  return {
    title: text.t('app.odds.fire', { unit: s.battle.units[battery].name, hex: s.battle.grid.name(target) }),
    modifiers,
    rule: '7.2',
    outcomes: FIRE_RESULTS.map((result, worth) => ({
      label: text.t(`terms.fireResult.${result}`),
      chance: chances[result],
      worth,
    })),
  };
}

/** `what` names the case, such as "If the square forms". */
export function oddsOfShock(text: Text, s: Situation, attack: Attack, what: string, square?: Hex): Odds {
  const odds = shockOdds(s, attack, square);
  const strengths = { what, attack: odds.attack, defence: odds.defence };
  const support = describeUnits(text, s.battle, odds.support);
  return {
    title: support
      ? text.t('app.odds.supportedShock', { ...strengths, support })
      : text.t('app.odds.shock', strengths),
    modifiers: odds.modifiers,
    rule: '8.3',
    outcomes: SHOCK_RESULTS.map((result) => ({
      label: text.t(`terms.shockResult.${result}`),
      chance: odds.chances[result],
      worth: SHOCK_WORTH[result],
    })),
  };
}

/** The attack against a square formed in one of its hexes. */
export function oddsOfSquare(text: Text, s: Situation, attack: Attack, hex: Hex): Odds {
  const key = attack.others.length > 0 ? 'app.odds.ifSquareAt' : 'app.odds.ifSquare';
  return oddsOfShock(text, s, attack, text.t(key, { hex: s.battle.grid.name(hex) }), hex);
}

/** An attack to come and, for each of its hexes that may form square, the same against that square. */
export function oddsOfAttack(text: Text, s: Situation, attack: Attack, what: string): Odds[] {
  const squares = hexesAttacked(attack).filter((hex) => squareTest(s, attack, hex));
  return [oddsOfShock(text, s, attack, what), ...squares.map((hex) => oddsOfSquare(text, s, attack, hex))];
}

export function oddsOfTest(text: Text, test: Test, what: string): Odds {
  const chance = chanceToPass(test);
  return {
    title: text.t('app.odds.test', { what, rating: test.rating }),
    modifiers: test.modifiers,
    outcomes: [
      { label: text.t('app.odds.passes'), chance, worth: 1 },
      { label: text.t('app.odds.fails'), chance: 1 - chance, worth: -1 },
    ],
  };
}
