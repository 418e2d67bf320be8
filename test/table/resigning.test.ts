import { expect, test } from 'vitest';
import { enemyOf, SIDES } from '../../src/battle/index.ts';
import { openSave, printSave, verifyRecord, writeSave } from '../../src/record/index.ts';
import { decisionOf, isOver, legalActions, winnerOf, type Game } from '../../src/rules/index.ts';
import { momentsOf } from '../../src/web/debrief/replay/moments.ts';
import { tableWhere } from '../support/games.ts';

const MOMENTS: [string, (game: Game) => boolean][] = [
  ['in the set-up', () => true],
  ['when one side has sealed', ({ play }) => play.sealed[0] !== play.sealed[1]],
  ['in a recoil', (game) => decisionOf(game)?.kind === 'recoil'],
];

test.each(MOMENTS)(
  'a resignation %s gives the game to the enemy for good, and saves and replays',
  (_, stop) => {
    for (const side of SIDES) {
      const table = tableWhere(stop);
      expect([...legalActions(table.view(side), side)].map(({ type }) => type)).not.toContain('resign');
      expect(table.act(side, { type: 'resign' })).toBeNull();
      expect(table.undoer).toBeNull();
      const record = openSave(printSave(writeSave(table.record)));
      expect([isOver(record.game), winnerOf(record.game), verifyRecord(record)]).toEqual([
        true,
        enemyOf(side),
        null,
      ]);
      const { view } = momentsOf(record).at(-1)!;
      expect([isOver(view), winnerOf(view)]).toEqual([true, enemyOf(side)]);
    }
  },
);
