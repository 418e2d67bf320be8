import { refusalOf, type GameEvent } from '../rules/index.ts';
import { formsOf } from './forms/forms.ts';
import { append, startRecord, type GameRecord } from './record.ts';
import { writeLatestState } from './write.ts';

/** Where a re-run parts from a record: at an entry, counted from 1, or at 0 for the opening. */
export interface Divergence {
  readonly entry: number;
  readonly cause: 'refused' | 'events' | 'state';
}

/** Plays a record's actions again from its seed. Null means that every die, draw and result is as recorded. */
export function verifyRecord(record: GameRecord): Divergence | null {
  const { battle, scenario } = record.game;
  const form = formsOf(battle).event;
  const text = (events: readonly GameEvent[]): string =>
    JSON.stringify(events.map((event) => form.write(event)));
  const rerun = startRecord(battle, scenario, record.seed);
  if (text(rerun.opening) !== text(record.opening)) return { entry: 0, cause: 'events' };
  for (const [index, { side, action, follows, events }] of record.entries.entries()) {
    if (refusalOf(rerun.game, side, action)) return { entry: index + 1, cause: 'refused' };
    if (text(append(rerun, side, action, follows).events) !== text(events))
      return { entry: index + 1, cause: 'events' };
  }
  const same = writeLatestState(rerun).checksum === writeLatestState(record).checksum;
  return same ? null : { entry: record.entries.length, cause: 'state' };
}
