import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { fireResult } from '../../src/rules/artillery/fire.ts';
import { pointsOf, viewOf, type GameEvent, type SeededChance } from '../../src/rules/index.ts';
import { shockResult } from '../../src/rules/shock/odds.ts';
import { tallyOf, verdictOn } from '../../src/web/play/report/luck.ts';
import { pointsByTurn } from '../../src/web/play/report/points.ts';
import { rollsIn } from '../../src/web/play/report/rolls.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';

const table = playUntil(newTable('debriefed'), 'debriefed');
const { game, checkpoints } = table.record;
const events = table.events(null);

describe('the points by turn', () => {
  const atTurnStarts = checkpoints.map((checkpoint) => pointsOf(checkpoint.game));

  test('are those that each turn began with, then the final ones', () => {
    expect(pointsByTurn(table.view(null), events)).toEqual([...atTurnStarts, pointsOf(game)]);
  });

  test('stop at what is shown, if the history is ahead of it', () => {
    expect(pointsByTurn(viewOf(checkpoints[4].game, null), events)).toEqual([
      ...atTurnStarts.slice(0, 5),
      atTurnStarts[4],
    ]);
  });
});

describe('the rolls', () => {
  const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

  test('are every die of the game', () => {
    expect(rollsIn(STANDARD, events)).toHaveLength((game.chance as SeededChance).rolls);
  });

  test('have the odds of the tables that resolved them', () => {
    const thrown = events.filter((event) => 'roll' in event);
    expect(new Set(thrown.map(({ type }) => type))).toEqual(new Set(['test', 'fire', 'shock']));
    for (const event of thrown) {
      const resultAt = (total: number) => {
        if (event.type === 'test') return total <= event.rating ? 'passed' : 'failed';
        return (event.type === 'fire' ? fireResult : shockResult)(STANDARD.charts, total);
      };
      const trialOf = (...results: string[]) => ({
        chance: expect.closeTo(
          FACES.filter((face) => results.includes(resultAt(face + event.total - event.roll))).length / 10,
        ),
        happened: results.includes(
          event.type === 'test' ? (event.passed ? 'passed' : 'failed') : event.result,
        ),
      });
      const [roll] = rollsIn(STANDARD, [event]);
      expect(roll).toMatchObject(trialOf('passed', 'test', 'loss', 'success', 'breakthrough'));
      if (event.type !== 'test') expect(roll.extremes!.stepTaken).toEqual(trialOf('loss', 'breakthrough'));
      if (event.type === 'shock') expect(roll.extremes!.stepLost).toEqual(trialOf('defeat'));
    }
  });

  test('for the initiative count both commanders, and a tie for neither side', () => {
    const tie: GameEvent = {
      type: 'initiative',
      rolls: [
        { roll: 3, modifiers: [{ reason: 'commander', value: 1 }], total: 4 },
        { roll: 4, modifiers: [], total: 4 },
      ],
      winner: null,
    };
    expect(rollsIn(STANDARD, [tie])).toMatchObject([
      { side: FRENCH, face: 3, chance: expect.closeTo(0.55, 9), happened: false },
      { side: ALLIED, face: 4, chance: expect.closeTo(0.36, 9), happened: false },
    ]);
  });
});

describe('luck', () => {
  const tosses = (heads: number) =>
    Array.from({ length: 10 }, (_, toss) => ({ chance: 0.5, happened: toss < heads }));

  test.each([
    [5, 1024, 'ordinary'],
    [7, 352, 'ordinary'],
    [8, 112, 'favoured'],
    [2, 112, 'hampered'],
    [9, 22, 'lucky'],
    [0, 2, 'unlucky'],
  ])('with %i heads in ten is as far out as %i ways in 1,024: %s', (heads, ways, verdict) => {
    const luck = tallyOf(tosses(heads));
    expect(luck).toEqual({ trials: 10, obtained: heads, expected: 5, likelihood: ways / 1024 });
    expect(verdictOn(luck)).toBe(verdict);
  });

  test('weighs each roll by its own odds, and a sure thing is no luck', () => {
    expect(tallyOf([0.1, 0.3, 1].map((chance) => ({ chance, happened: true })))).toMatchObject({
      expected: expect.closeTo(1.4, 9),
      likelihood: expect.closeTo(0.03, 9),
    });
  });
});
