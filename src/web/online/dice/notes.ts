// What a device stores during a game, to check the server against: each seed's hash (the server's pledge), and digests
// of the history. A page is sent the whole history each time it opens, so without these notes it could not tell that
// either had changed.
import * as z from 'zod';
import { checksumOf } from '../../../record/format.ts';
import { formsOf } from '../../../record/index.ts';
import { isSecret, type GameEvent } from '../../../rules/index.ts';
import type { ReceivedEntry, ReceivedGame } from '../connection/received-game.ts';

const pledgeSchema = z.object({
  hash: z.string(),
  /** How many entries come before the seed's first roll. */
  after: z.int(),
  /** When the hash was first seen, with the game's count of entries and its turn at that time. */
  seen: z.object({ at: z.number(), entries: z.int(), turn: z.int() }),
  /** The hash was copied from the held seat, which may have had it earlier but records no date. */
  isInherited: z.boolean().optional(),
});
export type Pledge = z.infer<typeof pledgeSchema>;

export const diceNotesSchema = z.object({
  /** By the time of the restore that brought each seed; the first seed's is 0. */
  pledges: z.record(z.string(), pledgeSchema),
  /** The digest of the public history after so many entries: one for each turn, and the latest. */
  marks: z.array(z.object({ entries: z.int(), digest: z.string() })),
  /** The first turn whose history the server has since changed. */
  rewritten: z.int().optional(),
});
export type DiceNotes = z.infer<typeof diceNotesSchema>;

export const NOTHING_SEEN: DiceNotes = { pledges: {}, marks: [] };

/** A seed as the server now reports it. */
export interface Seed {
  /** The time of its restore, or 0. */
  readonly at: number;
  readonly after: number;
  readonly seedHash: string;
  /** Null until the game is over. */
  readonly seed: string | null;
}

export function seedsOf({ seed, restores }: ReceivedGame, seedHash: string): Seed[] {
  return [{ at: 0, after: 0, seedHash, seed }, ...restores];
}

/** The turn on which an entry was played. */
export function turnOfEntry({ view, entries }: ReceivedGame, index: number): number {
  const begun = entries
    .slice(0, index)
    .flatMap(({ events }) => events.filter((event) => event.type === 'turn'));
  return begun.at(-1)?.turn ?? view.scenario.data.firstTurn;
}

/** An update keeps the entries before it, as the same objects, so each is digested once. */
const digests = new WeakMap<ReceivedEntry, string>();

/**
 * A chained digest of the first `count` entries. It uses the events' named form, which is the same in every release,
 * and only public events, which are the same from either seat.
 */
function digestAfter({ view, entries }: ReceivedGame, count: number): string {
  const form = formsOf(view.battle).event;
  let digest = '';
  for (const entry of entries.slice(0, count)) {
    const told = (): unknown[] => entry.events.flatMap((event) => (isSecret(event) ? [] : form.write(event)));
    digest = digests.get(entry) ?? checksumOf(digest, entry.side, told());
    digests.set(entry, digest);
  }
  return digest;
}

/** The first turn whose history differs from the notes. With `isFinal`, a history that is too short differs too. */
export function rewrittenTurn(
  { marks, rewritten }: DiceNotes,
  received: ReceivedGame,
  isFinal: boolean,
): number | undefined {
  const broken = marks.findIndex(({ entries, digest }) =>
    entries > received.entries.length ? isFinal : digest !== digestAfter(received, entries),
  );
  return rewritten ?? (broken < 0 ? undefined : turnOfEntry(received, marks[broken - 1]?.entries ?? 0));
}

function marksOf(received: ReceivedGame): DiceNotes['marks'] {
  const { entries, settled } = received;
  const turnEnds = entries.flatMap(({ events }, index) =>
    index + 1 < settled && events.some(({ type }) => type === 'turn') ? index + 1 : [],
  );
  return [...turnEnds, settled].map((count) => ({ entries: count, digest: digestAfter(received, count) }));
}

/** How many of a backup's `count` entries were surely past undo. Later ones may have been undone after the backup. */
function pastUndo({ entries }: ReceivedGame, count: number): number {
  const isFinal = (event: GameEvent): boolean =>
    'roll' in event || ['marker', 'revealed'].includes(event.type);
  return entries.slice(0, count).findLastIndex(({ events }) => events.some(isFinal)) + 1;
}

/** The hashes stored with the held seat. With `wasInvited`, the first was read on the invitation, before any roll. */
interface Inherited {
  readonly hashes: Readonly<Record<string, string | undefined>>;
  readonly wasInvited: boolean;
}

/** Adds what the server now shows. No pledge is ever replaced, and only a restore takes any history back. */
export function updatedNotes(
  before: DiceNotes,
  received: ReceivedGame,
  seeds: readonly Seed[],
  { hashes, wasInvited }: Inherited,
  now: number,
): DiceNotes {
  const pledges = { ...before.pledges };
  let { marks } = before;
  for (const { at, after, seedHash } of seeds.filter((seed) => !(seed.at in pledges))) {
    const inherited = hashes[at];
    const entries = at === 0 && inherited && wasInvited ? 0 : received.entries.length;
    const seen = { at: now, entries, turn: turnOfEntry(received, entries) };
    pledges[at] = { hash: inherited ?? seedHash, after, seen, ...(inherited && { isInherited: true }) };
    if (at !== 0) marks = marks.filter((mark) => mark.entries <= pastUndo(received, after));
  }
  const rewritten = rewrittenTurn({ ...before, marks }, received, false);
  if (rewritten !== undefined) return { pledges, marks, rewritten };
  // Another tab may be ahead of this one.
  return { pledges, marks: received.settled >= (marks.at(-1)?.entries ?? 0) ? marksOf(received) : marks };
}
