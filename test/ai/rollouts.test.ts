import { describe, expect, test } from 'vitest';
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { networksOf } from '../../src/ai/evaluation/networks.ts';
import { average } from '../../src/ai/judgement/average.ts';
import { Budget } from '../../src/ai/search/budget.ts';
import { BATCH, samplesOf } from '../../src/ai/search/dice.ts';
import { outcomeOf } from '../../src/ai/search/outcomes.ts';
import { playAttacks } from '../../src/ai/search/playout.ts';
import { Rollouts } from '../../src/ai/search/rollouts.ts';
import { isChallengerBetter } from '../../src/ai/search/sequential-test.ts';
import { luckOfTests } from '../../src/ai/search/test-luck.ts';
import { worldsOf } from '../../src/ai/search/worlds.ts';
import { ALLIED, FRENCH, RULE_NAMES } from '../../src/battle/index.ts';
import { decisionOf, Random, sampleGame, viewOf, type Game } from '../../src/rules/index.ts';
import { CAMERON, fight, GUARDS, LIGNE, march, MILICE } from '../support/cast.ts';
import { STANDARD } from '../support/field.ts';
import { promptsOf } from './support.ts';

const SECOND = { options: RULE_NAMES };
const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

describe('a batch of samples', () => {
  const batch = () => samplesOf(BATCH, Random.from('batch'));

  test('shows each face once for each thing rolled for', () => {
    const samples = batch();
    for (const [purpose, subject] of [
      ['attack', 7],
      ['shock', 7],
      ['shock', 8],
      ['shock', 8],
    ] as const)
      expect(samples.map((sample) => sample.roll(purpose, subject)).sort()).toEqual(FACES);
  });

  test('gives a thing the same roll whatever was rolled before, and another the second time', () => {
    const samples = batch();
    const rollsAfter = (...before: number[]) =>
      samples.map((sample) => {
        const dice = sample.copy();
        for (const subject of before) dice.roll('shock', subject);
        return dice.roll('shock', 1);
      });
    expect(rollsAfter(2, 3)).toEqual(rollsAfter());
    expect(rollsAfter(1)).not.toEqual(rollsAfter());
  });
});

test('the luck of tests averages nothing, and goes against a side whose unit fails', () => {
  const start = fight({ [LIGNE]: '1312 N', [MILICE]: '1212 S', [GUARDS]: '0912' }, SECOND).game;
  const [units, target] = [[start.battle.unitById.get(LIGNE)!], start.battle.grid.parse('1212')];
  const random = Random.from('tests');
  const lucks = Array.from({ length: 2000 }, () => {
    const { events } = outcomeOf(start, FRENCH, { type: 'shock', units, target }, random.fork());
    const luck = luckOfTests(start, events!, FRENCH);
    const taken = events!.find((event) => event.type === 'test');
    if (taken) expect(luck > 0).toBe(taken.passed === (taken.units[0] === units[0]));
    expect(luckOfTests(start, events!, ALLIED)).toBeCloseTo(-luck);
    return luck;
  });
  const spread = Math.sqrt(average(lucks.map((luck) => luck ** 2)));
  expect(spread).toBeGreaterThan(0.1);
  expect(Math.abs(average(lucks))).toBeLessThan((3 * spread) / Math.sqrt(lucks.length));
});

describe('a sequential test', () => {
  function verdict(lead: number, findingAt: (world: number) => number, budget = new Budget(1000)) {
    let played = 0;
    const wins = isChallengerBetter(2, budget, (batches) => {
      played = batches;
      return { lead, findings: Array.from({ length: batches * BATCH }, (_, world) => findingAt(world)) };
    });
    return { wins, played };
  }
  const noisy = (world: number) => (world % 2 === 0 ? 1 : -1);

  test('stops at one batch where the rollouts are clear', () => {
    expect(verdict(-0.1, () => 0.5)).toEqual({ wins: true, played: 1 });
    expect(verdict(0.1, () => -0.5)).toEqual({ wins: false, played: 1 });
  });

  test('adds batches while a lead is uncertain, and then goes by the earlier estimate', () => {
    expect(verdict(0.01, noisy)).toEqual({ wins: true, played: 8 });
    expect(verdict(-0.01, noisy)).toEqual({ wins: false, played: 8 });
  });

  test('keeps the incumbent once time is up', () => {
    expect(verdict(1, () => 1, new Budget(1000, 0))).toEqual({ wins: false, played: 0 });
  });
});

describe('through a game', () => {
  const random = Random.from('worlds');
  const steps = promptsOf(STANDARD, 'rollouts')
    .prompts.filter((game, place) => decisionOf(game)!.kind === 'combat' && place % 3 === 0)
    .map((game) => sampleGame(viewOf(game, game.play.activation!.side), random));

  test('a world draws only what its cup holds, and never all of it', () => {
    expect(steps.length).toBeGreaterThan(10);
    for (const start of steps) {
      const { side, units } = start.play.activation!;
      for (const { cup, draws } of worldsOf(start, side, units, BATCH, random)) {
        const left = [...cup];
        for (const marker of draws) expect(left.splice(left.indexOf(marker) >>> 0, 1)).toEqual([marker]);
        expect(left.length).toBeGreaterThanOrEqual(Math.min(1, cup.length));
      }
    }
  });

  test.each([0, 1, 2, 3])('a rollout looks up to %i markers ahead, within the turn', (depth) => {
    const evaluation = new Evaluation(steps[0], networksOf());
    const ahead = new Set<number>();
    for (const start of steps) {
      const { side, units } = start.play.activation!;
      const copies: Game[] = [];
      const play = (game: Game) => {
        copies.push(game);
        playAttacks(game, side, []);
      };
      const rollouts = new Rollouts(start, side, units, { evaluation, budget: new Budget(Infinity), random });
      expect(rollouts.marginsOf({ from: start, play }, depth, 1).every(Number.isFinite)).toBe(true);
      for (const { play, position } of copies) {
        expect(position.turn).toBe(start.position.turn);
        ahead.add(play.played.length - start.play.played.length);
      }
    }
    expect(ahead).toContain(depth);
    // A marker with nothing to do is passed over.
    expect(Math.max(...ahead)).toBeLessThanOrEqual(depth === 0 ? 0 : depth + 2);
  });
});

test('a battalion’s flank counts as open only where the enemy could come at it', () => {
  const openFlanks = (terrain: object) => {
    const { game } = march({ [CAMERON]: '1212 S', [LIGNE]: '1412 N' }, { ...SECOND, map: { terrain } });
    const evaluation = new Evaluation(game, networksOf());
    evaluation.margin(game, ALLIED, 'toAttack');
    return evaluation.openFlanks(game, ALLIED);
  };
  expect(openFlanks({})).toBeGreaterThan(0.05);
  expect(openFlanks({ pond: ['1210', '1211', '1213', '1214'] })).toBe(0);
});
