import { expect, test } from 'vitest';
import { LEVELS, type Level } from '../../src/ai/index.ts';
import { playNext } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';
import { playersOf, tableOf } from './support.ts';

/** Enough for the marshal to sample the dice and roll out, and for the rest to search a little. */
const EFFORTS = { cadet: 1, recruit: 1, captain: 0.2, veteran: 0.01, marshal: 0.035 };

test.each(Object.keys(LEVELS) as Level[])(
  'a new %s, taking the game up at any prompt, chooses as the last would have',
  (level) => {
    const [kept, reloaded] = [tableOf(STANDARD, 'reload'), tableOf(STANDARD, 'reload')];
    const players = playersOf(level, 'reload', EFFORTS[level]);
    const lastTurn = level === 'marshal' ? 3 : 6;
    while (kept.record.game.position.turn <= lastTurn) {
      playNext(kept, players);
      playNext(reloaded, playersOf(level, 'reload', EFFORTS[level]));
      expect(reloaded.record.entries.at(-1)).toEqual(kept.record.entries.at(-1));
    }
    expect(kept.record.entries.some(({ action }) => action.type === 'shock')).toBe(true);
  },
);
