import { describe, expect, test } from 'vitest';
import type { PlayerName } from '../../src/ai/index.ts';
import { planForTurn } from '../../src/ai/plan/planner.ts';
import { enemyOf, readBattle, SIDE_NAMES, SIDES, scenarioOf, sideNamed } from '../../src/battle/index.ts';
import { playGame, seedOfGame } from '../../src/lab/index.ts';
import { resultOf, verifyRecord } from '../../src/record/index.ts';
import { startingPosition, winnerOf } from '../../src/rules/index.ts';
import { LANGUAGES } from '../../src/text/index.ts';
import { styledLinesOf, plainTextOf } from '../../src/web/rulebook/book.ts';
import { bookOf, section, STANDARD } from '../web/rulebook-support.ts';

const SHORT = [
  { id: 'Gemioncourt', attacker: 'french' },
  { id: 'Kellermann', attacker: 'french' },
  { id: 'Bossu', attacker: 'allied' },
] as const;

test('the short scenarios follow the printed ones', () => {
  expect(STANDARD.scenarios.map(({ id }) => id)).toEqual(['QB1', 'QB2', ...SHORT.map(({ id }) => id)]);
});

describe.each(SHORT)('$id', ({ id, attacker }) => {
  const scenario = scenarioOf(STANDARD, id)!;
  const start = { battle: STANDARD, scenario, position: startingPosition(STANDARD, scenario) };
  const games = (french: PlayerName, allied: PlayerName, length: number, battle = STANDARD) =>
    Array.from({ length }, (_, game) =>
      playGame(battle, { scenario: id, french, allied, effort: 1 }, seedOfGame('slice', game)),
    );
  const wins = (played: ReturnType<typeof games>, side: string) =>
    played.filter(({ game }) => resultOf(game) === side).length / played.length;

  test('lasts three turns, with two to four whole formations a side', () => {
    expect(scenario.data.lastTurn - scenario.data.firstTurn).toBe(2);
    for (const side of SIDES) {
      const present = STANDARD.formations
        .map((formation, place) => ({ ...formation, taken: scenario.formationUnits[place] }))
        .filter((formation) => formation.side === side && formation.taken.length > 0);
      expect([2, 3, 4]).toContain(present.length);
      for (const { units, taken } of present) expect(taken).toHaveLength(units.length);
    }
  });

  test('is lost by the attacker if nothing happens, and the computer has more than one way to attack', () => {
    expect(winnerOf(start)).toBe(enemyOf(sideNamed(attacker)));
    const wings = Array.from({ length: 20 }, (_, seed) => {
      const { course } = planForTurn(start, sideNamed(attacker), null, seed);
      return course.kind === 'attack' ? course.wing : course.kind;
    });
    expect(wings).not.toContain('defence');
    expect(new Set(wings).size).toBeGreaterThan(1);
  });

  test('between recruits, is fought from its first turn, and each side wins a quarter or more', () => {
    const played = games('recruit', 'recruit', 80);
    for (const side of SIDE_NAMES) expect(wins(played, side)).toBeGreaterThanOrEqual(0.25);
    const engaged = played.filter(({ entries }) => {
      const types = entries.flatMap(({ events }) => events.map(({ type }) => type));
      return types.slice(0, types.indexOf('revealed')).includes('shock');
    });
    expect(engaged.length).toBeGreaterThan(0.9 * played.length);
  });

  test('is seldom won by a side that sits', () => {
    expect(wins(games('sit', 'recruit', 20), 'french')).toBeLessThan(0.2);
    expect(wins(games('recruit', 'sit', 20), 'allied')).toBeLessThan(0.2);
  });

  test('is played to its end by the search, even with no commander', () => {
    const data = structuredClone(STANDARD.data);
    const bare = data.scenarios.find((each) => each.id === id)!;
    for (const commander of data.commanders) delete bare.setup[commander.id];
    bare.arrivals = bare.arrivals.filter(({ counters }) => !counters.includes('wellington'));
    for (const battle of [STANDARD, readBattle(data)]) {
      const [record] = games('captain', 'captain', 1, battle);
      expect(record.game.position.turn).toBe(scenario.data.lastTurn);
      expect(verifyRecord(record)).toBeNull();
    }
  });
});

test.each(LANGUAGES)('the rulebook in %s marks our scenarios, and no other, as ours', (language) => {
  const titles = section(bookOf(STANDARD, language), '12')
    .blocks.flatMap(styledLinesOf)
    .filter((line) => /^Sc[eé]nario /.test(plainTextOf(line)));
  expect(titles.map((line) => line.flatMap(({ standing }) => standing ?? []))).toEqual([
    [],
    [],
    ...SHORT.map(() => ['reconstructed']),
  ]);
});

test('a copy that has only the printed scenarios keeps the readings of the printed text', () => {
  const older = readBattle({
    ...STANDARD.data,
    scenarios: STANDARD.data.scenarios.slice(0, 2),
    briefings: undefined,
  });
  expect(section(bookOf(older), 'readings').blocks).toEqual(section(bookOf(STANDARD), 'readings').blocks);
});
