// Checks that a finished game's dice were fair. In order: each seed has the hash first seen; the history is the one
// seen at each visit; the save has that battle, those seeds and that history; each action is legal and gives the same
// dice when played again; the result is the position on screen. The first two checks also run during the game. None
// shows that the host did not read the seed, or try several before pledging one.
import * as z from 'zod';
import { FormError, isEqual, readEntry, seedHashOf, startRecord, type Entry } from '../../../record/index.ts';
import { catchUp } from '../../../record/verify.ts';
import { isOver, isSeenBy, type GameEvent } from '../../../rules/index.ts';
import { rollsIn } from '../../play/report/rolls.ts';
import { eventsOf, type ReceivedGame } from '../connection/received-game.ts';
import { rewrittenTurn, turnOfEntry, type Pledge, type Seed, type DiceNotes } from './notes.ts';

/** The first check that fails. */
export type FailedCheck =
  | { readonly kind: 'pledge' | 'seed' | 'otherSave' | 'position' }
  | { readonly kind: 'rewritten' | 'history' | 'illegal'; readonly turn: number }
  | {
      readonly kind: 'die';
      readonly turn: number;
      /** What the game had, and what the seed gives in its place. Either may be missing. */
      readonly shown: GameEvent | undefined;
      readonly due: GameEvent | undefined;
    };

/** The checks that need no save: the hashes, and the history. */
export function failedCheckOf(
  notes: DiceNotes,
  received: ReceivedGame,
  seeds: readonly Seed[],
): FailedCheck | null {
  const over = isOver(received.view);
  // Seeds out of order could hide rolls from `unpledgedRollsOf`.
  if (seeds.slice(1).some(({ at, after }, index) => at <= seeds[index].at || after < seeds[index].after))
    return { kind: 'pledge' };
  for (const { at, after, seed, seedHash } of seeds) {
    const pledge = notes.pledges[at];
    if (over && (seed === null || seedHashOf(seed) !== pledge.hash)) return { kind: 'seed' };
    if (seedHash !== pledge.hash || after !== pledge.after) return { kind: 'pledge' };
  }
  const turn = rewrittenTurn(notes, received, over);
  return turn === undefined ? null : { kind: 'rewritten', turn };
}

const seed = z.string().regex(/^[0-9a-f]{64}$/);
const saveSchema = z.object({
  scenario: z.string(),
  battle: z.unknown(),
  seed,
  branches: z.array(z.object({ after: z.int(), seed })).default([]),
  entries: z.array(z.unknown()),
});

function entryIn({ view }: ReceivedGame, saved: unknown): Entry | null {
  try {
    return readEntry(view.battle, saved);
  } catch (error) {
    if (error instanceof FormError) return null;
    throw error;
  }
}

function wrongDie(turn: number, shown: readonly GameEvent[], due: readonly GameEvent[]): FailedCheck {
  const parting = shown.findIndex((event, index) => !isEqual(event, due[index]));
  const index = parting < 0 ? shown.length : parting;
  return { kind: 'die', turn, shown: shown.at(index), due: due.at(index) };
}

/**
 * Compares each entry of a save with the history on this page, and plays its action again from the seeds. Yields
 * after each entry, so that the caller can keep the page responsive.
 */
export function* rerunOf(input: unknown, received: ReceivedGame): Generator<void, FailedCheck | null> {
  const { battle, scenario, side, position } = received.view;
  const save = saveSchema.safeParse(input).data;
  const branches = received.restores.map(({ after, seed }) => ({ after, seed }));
  const shown = { scenario: scenario.id, battle: battle.data, seed: received.seed, branches };
  if (!save || !isEqual({ ...save, entries: null }, { ...shown, entries: null }))
    return { kind: 'otherSave' };

  const rerun = startRecord(battle, scenario, save.seed, save.branches);
  if (!isEqual(rerun.opening, received.opening))
    return wrongDie(turnOfEntry(received, 0), received.opening, rerun.opening);
  const record = { opening: rerun.opening, entries: [] as Entry[] };
  for (let index = 0; index < Math.max(save.entries.length, received.entries.length); index++) {
    const [entry, seen] = [entryIn(received, save.entries[index]), received.entries.at(index)];
    const events = entry?.events.filter((event) => isSeenBy(event, side));
    if (!entry || entry.side !== seen?.side || !isEqual(events, seen.events))
      return { kind: 'history', turn: turnOfEntry(received, index) };
    const parted = catchUp(rerun, record, record.entries.push(entry));
    if (parted?.cause === 'refused') return { kind: 'illegal', turn: turnOfEntry(received, index) };
    if (parted) return wrongDie(turnOfEntry(received, index), entry.events, rerun.entries[index].events);
    yield;
  }
  return isOver(rerun.game) && isEqual(rerun.game.position, position) ? null : { kind: 'position' };
}

export interface Counts {
  readonly dice: number;
  readonly draws: number;
}

export function countsIn({ view, entries }: ReceivedGame, from = 0, until = Infinity): Counts {
  const events = eventsOf(entries.slice(from, until));
  return {
    dice: rollsIn(view.battle, events).length,
    draws: events.filter((event) => event.type === 'marker' && event.how === 'drawn').length,
  };
}

/** Dice and draws made before this device saw their seed's hash. The hash proves nothing about them. */
interface UnpledgedRolls extends Counts {
  readonly pledge: Pledge;
}

/** `pastedHashes` are those that the player kept himself, which count as seen in time. */
export function unpledgedRollsOf(
  notes: DiceNotes,
  received: ReceivedGame,
  seeds: readonly Seed[],
  pastedHashes: readonly string[],
): UnpledgedRolls[] {
  return seeds.flatMap(({ at, after }, index) => {
    const pledge = notes.pledges[at];
    const counts = countsIn(
      received,
      after,
      Math.min(pledge.seen.entries, seeds[index + 1]?.after ?? Infinity),
    );
    return counts.dice + counts.draws === 0 || pastedHashes.includes(pledge.hash)
      ? []
      : { ...counts, pledge };
  });
}
