import { isNote, refusalOf, seedFrom } from '../rules/index.ts';
import { isEqual, isSameGame } from './equality.ts';
import { append, startRecord, type GameRecord } from './record.ts';

/** Where a re-run first differs from a record: at an entry, counted from 1, or at 0 for the opening. */
interface Divergence {
  readonly entry: number;
  readonly cause: 'refused' | 'events' | 'state';
}

/** Plays a record's actions on `rerun` until that has `until` entries, or differs from the record. */
export function catchUp(
  rerun: GameRecord,
  record: Pick<GameRecord, 'opening' | 'entries'>,
  until: number,
): Divergence | null {
  if (!isEqual(rerun.opening, record.opening)) return { entry: 0, cause: 'events' };
  for (let index = rerun.entries.length; index < until; index++) {
    const { side, action, follows, events } = record.entries[index];
    if (refusalOf(rerun.game, side, action)) return { entry: index + 1, cause: 'refused' };
    if (!isEqual(append(rerun, side, action, follows, events.find(isNote)).events, events))
      return { entry: index + 1, cause: 'events' };
  }
  return null;
}

/**
 * Plays a record's actions again from its seed, and from each branch's. Null means that every die, draw and
 * result is as recorded. A branch takes a new seed when the player chooses, so this proves fair dice only for a
 * record without branches.
 */
export function verifyRecord(record: GameRecord): Divergence | null {
  const { game, seed, branches, entries } = record;
  const rerun = startRecord(game.battle, game.scenario, seed, branches);
  return (
    catchUp(rerun, record, entries.length) ??
    (isSameGame(rerun.game, game) ? null : { entry: entries.length, cause: 'state' })
  );
}

/**
 * The commitment to a seed, which players know as the pledge: the SHA-256 of its 64 characters. Shown at the start, it
 * proves at the end that no die was changed. It does not stop a host from reading the seed, or from choosing it.
 */
export function seedHashOf(seed: string): string {
  return seedFrom(seed);
}
