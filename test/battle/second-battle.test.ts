import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { PlayerName } from '../../src/ai/index.ts';
import { readBattleFiles, writeBattleFile } from '../../src/battle/files/index.ts';
import { checkBattle, enemyOf, SIDES, type Battle, type BattleData } from '../../src/battle/index.ts';
import { isOver, pointsOf } from '../../src/rules/index.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { oddBattle, playThrough, tryBattle } from '../fuzz/odd-battle.ts';
import { exported, readWith } from './edits.ts';

/** Out as a French spreadsheet's folder, in again, packed, and in once more. */
function throughFiles(data: BattleData): Battle {
  const folder = readBattleFiles(exported(data, 'fr'));
  expect(folder.faults).toEqual([]);
  return readBattleFiles([writeBattleFile(folder.data!)]).battle!;
}

const battle = throughFiles(readLesson().battle.data);

describe('the tutorial’s battle, read from its files', () => {
  test('is the same battle, on its own grid', () => {
    expect(battle.data).toEqual(readLesson().battle.data);
    expect([battle.grid.rows, battle.grid.columns]).toEqual([10, 9]);
  });

  test.each(SIDES)('is played better by the recruit than at random, as side %i', (side) => {
    const lead = (player: PlayerName) =>
      Array.from({ length: 8 }, (_, game) => {
        const players = (['recruit', 'recruit'] as PlayerName[]).with(side, player);
        const points = pointsOf(playThrough(battle, players, `second ${game}`, 1).record.game);
        return points[side] - points[enemyOf(side)];
      }).reduce((sum, margin) => sum + margin) / 8;
    expect(lead('recruit')).toBeGreaterThan(lead('random') + battle.scenarios[0].data.victory.margin);
  });

  test.each(['0308', '0302', '0608'])(
    'sends the computer to %s when the data puts the objective there',
    (hex) => {
      const data = structuredClone(battle.data);
      data.scenarios[0].victory.objectives = [{ hex, french: 9, allied: 9, holder: 'allied' }];
      const { position } = playThrough(checkBattle(data).battle!, ['recruit', 'sit'], hex, 1).record.game;
      expect(position.control).toEqual([0]);
    },
  );
});

// The long run is scripts/fuzz-battles.ts. 1 and 5 have no objective.
test.each([0, 1, 3, 5])('invented battle %i survives its files and is played to its end', (number) => {
  const odd = oddBattle(number);
  expect(readBattleFiles(exported(odd.data)).data).toEqual(odd.data);
  tryBattle(odd, number);
  expect(isOver(playThrough(odd, ['recruit', 'grab'], 'end', 1).record.game)).toBe(true);
});

test('the manual’s scenario and map are as it says', () => {
  const blocks = [...readFileSync('docs/editing.md', 'utf8').matchAll(/```json\n(.*?)```/gs)];
  const [map, duel] = blocks.map(([, json]) => JSON.parse(json));
  const { battle: standard, faults } = readWith({
    'scenarios.json': (text) => text.replace('"scenarios": [', `$&${JSON.stringify(duel)},`),
  });
  expect(faults).toEqual([]);
  expect(isOver(playThrough(standard!, ['recruit', 'recruit'], 'duel', 1).record.game)).toBe(true);
  expect(checkBattle({ ...battle.data, map }).faults.filter(({ path }) => path[0] === 'map')).toEqual([]);
});
