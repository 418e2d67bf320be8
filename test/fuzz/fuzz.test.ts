import { expect, test } from 'vitest';
import { STANDARD } from '../support/field.ts';
import { Coverage } from './coverage.ts';
import { FuzzGame } from './fuzz.ts';

/** Too rare for a slice this short; the rule tests and the long run meet them. */
const RARE = /counterCharge|chargeLapsed|pursuit/;

/** The last is the first to take an initiative test in a fire step. */
const GAMES = [...Array(12).keys(), 28];

test('a seeded slice of both scenarios breaks no invariant, and meets every common event and decision', () => {
  const coverage = new Coverage();
  for (const scenario of STANDARD.scenarios) {
    for (const number of GAMES) new FuzzGame(STANDARD, scenario, number).play(coverage);
  }
  expect(coverage.missing.filter((name) => !RARE.test(name))).toEqual([]);
}, 300_000);
