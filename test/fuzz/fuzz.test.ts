import { expect, test } from 'vitest';
import { STANDARD } from '../support/field.ts';
import { Coverage } from './coverage.ts';
import { FuzzGame } from './fuzz.ts';
import { Mixer } from './mixes.ts';

/** Too rare for a slice this short; the rule tests and the long run meet them. */
const RARE = /counterCharge|chargeLapsed|pursuit|three hexes/;

/** Each mix of options, with each pair of players. The last has a recoil through a zone. */
const GAMES = [...Array(16).keys(), 51];

test('a seeded slice of both scenarios breaks no invariant, and meets every common event and decision', () => {
  const coverage = new Coverage();
  const mixer = new Mixer(STANDARD);
  for (const number of GAMES) {
    const battle = mixer.battleFor(number);
    for (const scenario of battle.scenarios) new FuzzGame(battle, scenario, number).play(coverage);
  }
  expect(coverage.missing.filter((name) => !RARE.test(name))).toEqual([]);
}, 300_000);
