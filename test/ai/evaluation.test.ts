import { describe, expect, test } from 'vitest';
import { bodiesOf } from '../../src/ai/evaluation/bodies.ts';
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { INPUT_NAMES } from '../../src/ai/evaluation/inputs.ts';
import learned from '../../src/ai/evaluation/learned.json' with { type: 'json' };
import { networksOf } from '../../src/ai/evaluation/networks.ts';
import { ReachFinder } from '../../src/ai/evaluation/reach.ts';
import { Forecaster } from '../../src/ai/index.ts';
import { ALLIED, enemyOf, FRENCH, INFANTRY, readBattle, RULE_NAMES, SIDES } from '../../src/battle/index.ts';
import {
  decisionOf,
  fullReach,
  isUnrouted,
  pointsOf,
  Random,
  sampleGame,
  viewOf,
  winnerOf,
} from '../../src/rules/index.ts';
import { oddBattle } from '../fuzz/odd-battle.ts';
import { CAMERON, GUARDS, LIGNE, LIGNE_100, march, SCOTS, type Counters } from '../support/cast.ts';
import { STANDARD } from '../support/field.ts';
import { FIRST, promptsOf } from './support.ts';

const networks = networksOf();
const games = { second: promptsOf(STANDARD, 'evaluation'), first: promptsOf(FIRST, 'evaluation') };

test('the weights that ship are for exactly the inputs that the code reads', () => {
  for (const [name, inputs] of Object.entries(INPUT_NAMES)) {
    const { inputs: weights, biases } = learned[name as keyof typeof learned];
    expect(Object.keys(weights)).toEqual(inputs);
    expect(biases.length % 4).toBe(0);
  }
});

test.each([
  ['the second edition', games.second.prompts],
  ['the first edition', games.first.prompts],
  ...[0, 1, 2, 3, 4, 5].map(
    (number) => [`odd battle ${number}`, promptsOf(oddBattle(number), 'odd').prompts] as const,
  ),
])('in %s, its answer never depends on the position before', (_, prompts) => {
  const kept = new Evaluation(prompts[0], networks);
  const random = Random.from('jumps');
  prompts.forEach((next, place) => {
    // Now and then it jumps far back or on, as a search does.
    const game = place % 7 === 0 ? random.pick(prompts) : next;
    const [viewer, stage] = [random.pick(SIDES), random.pick(['toMove', 'toAttack', 'toRally'] as const)];
    const margin = kept.frenchMargin(game, viewer, stage);
    expect(margin).toBe(new Evaluation(game, networks).frenchMargin(game, viewer, stage));
    expect(Number.isFinite(margin)).toBe(true);
  });
});

test.each(['first', 'second'] as const)(
  'under the %s edition, it sees infantry reach where the rules let it',
  (edition) => {
    const data = structuredClone(games[edition].table.record.game.battle.data);
    data.charts.movement.throughFriends = 0;
    const battle = readBattle(data);
    let compared = 0;
    for (const prompt of games[edition].prompts.filter((_, place) => place % 40 === 0)) {
      const s = { ...prompt, battle, scenario: battle.scenarios[0] };
      const reachFinder = new ReachFinder(s);
      for (const body of bodiesOf(s).filter(({ arm }) => arm === INFANTRY)) {
        reachFinder.findReach(s, body);
        body.units.forEach((unit, place) => {
          const seen = body.reached.filter((hex) => body.reach[hex] & (1 << place));
          const truly = isUnrouted(s, unit) ? [s.position.hex[unit], ...fullReach(s, unit)] : [];
          expect(new Set(seen)).toEqual(new Set(truly));
          compared += truly.length;
        });
      }
    }
    expect(compared).toBeGreaterThan(5000);
  },
);

describe.each([
  ['first', []],
  ['second', RULE_NAMES],
] as const)('under the %s edition, it', (_, options) => {
  const alliedMargin = (counters: Counters) => {
    const { game } = march(
      { [LIGNE]: '1512 N', [LIGNE_100]: '1513 N', [GUARDS]: '0912', ...counters },
      { options },
    );
    return new Evaluation(game, networks).margin(game, ALLIED, 'toMove');
  };

  test('counts each step that a unit loses against its side', () => {
    const margins = ['', ' disordered', ' eliminated'].map((step) =>
      alliedMargin({ [CAMERON]: `1212 S${step}` }),
    );
    expect(margins[0]).toBeGreaterThan(margins[1]);
    expect(margins[1]).toBeGreaterThan(margins[2]);
  });

  test('would rather see a line than two battalions with their backs to the enemy', () => {
    expect(alliedMargin({ [CAMERON]: '1212 S', [SCOTS]: '1213 S' })).toBeGreaterThan(
      alliedMargin({ [CAMERON]: '1210 N', [SCOTS]: '1215 N' }),
    );
  });
});

describe('a forecast', () => {
  test.each(['first', 'second'] as const)(
    'under the %s edition has three chances that add up, at every kind of prompt',
    (edition) => {
      const { prompts } = games[edition];
      const forecaster = new Forecaster(prompts[0]);
      const kinds = new Set<string>();
      for (const game of prompts.filter(
        (game, place) => place % 5 === 0 || !kinds.has(decisionOf(game)!.kind),
      )) {
        kinds.add(decisionOf(game)!.kind);
        const { win, draw, loss } = forecaster.of(viewOf(game, FRENCH), FRENCH);
        expect(Math.min(win, draw, loss)).toBeGreaterThanOrEqual(0);
        expect(win + draw + loss).toBeCloseTo(1, 9);
      }
      expect(kinds.size).toBeGreaterThan(8);
    },
  );

  test.each(['first', 'second'] as const)(
    'under the %s edition closes on the result as the end nears',
    (edition) => {
      const { table, prompts } = games[edition];
      const forecaster = new Forecaster(prompts[0]);
      const [french, allied] = pointsOf(table.record.game);
      const winner = winnerOf(table.record.game);
      expect(
        Math.abs(forecaster.of(viewOf(prompts.at(-1)!, FRENCH), FRENCH).margin - french + allied),
      ).toBeLessThan(3);
      expect(forecaster.of(table.view(ALLIED), ALLIED)).toEqual({
        margin: allied - french,
        win: Number(winner === ALLIED),
        draw: Number(winner === null),
        loss: Number(winner === FRENCH),
      });
    },
  );

  test('owes nothing to the enemy’s secrets, even where it is handed them', () => {
    const { prompts } = games.second;
    const forecaster = new Forecaster(prompts[0]);
    const quiet = prompts.filter(
      (game, place) => place % 9 === 0 && !game.play.attack && !game.play.sealed.includes(false),
    );
    for (const [place, game] of quiet.entries()) {
      const side = SIDES[place % 2];
      const other = sampleGame(viewOf(game, side), Random.from(`world ${place}`));
      expect(other.secrets[enemyOf(side)]).not.toBeNull();
      expect(forecaster.of(other, side)).toEqual(forecaster.of(viewOf(game, side), side));
    }
    expect(quiet.length).toBeGreaterThan(40);
  });
});
