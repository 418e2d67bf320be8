import { refusalOf } from '../rules/index.ts';
import { isEqual, isSameGame } from './equality.ts';
import { append, startRecord, type GameRecord } from './record.ts';

/** Where a re-run parts from a record: at an entry, counted from 1, or at 0 for the opening. */
export interface Divergence {
  readonly entry: number;
  readonly cause: 'refused' | 'events' | 'state';
}

/** Plays a record's actions again from its seed. Null means that every die, draw and result is as recorded. */
export function verifyRecord(record: GameRecord): Divergence | null {
  const { battle, scenario } = record.game;

  const rerun = startRecord(battle, scenario, record.seed);
  if (!isEqual(rerun.opening, record.opening)) return { entry: 0, cause: 'events' };
  for (const [index, { side, action, follows, events }] of record.entries.entries()) {
    if (refusalOf(rerun.game, side, action)) return { entry: index + 1, cause: 'refused' };
    if (!isEqual(append(rerun, side, action, follows).events, events))
      return { entry: index + 1, cause: 'events' };
  }
  return isSameGame(rerun.game, record.game) ? null : { entry: record.entries.length, cause: 'state' };
}
