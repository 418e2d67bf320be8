// What a device notes of a game as it goes, to hold the server to at the end. A page that opens is sent the whole
// history anew, so without these notes it could only hold the server to its latest word.
import * as z from 'zod';
import { checksumOf } from '../../../record/format.ts';
import { formsOf } from '../../../record/index.ts';
import { isSecret, type GameEvent } from '../../../rules/index.ts';
import type { ReceivedEntry, ReceivedGame } from '../connection/received-game.ts';

const pledgeSchema = z.object({
  hash: z.string(),
  /** How many entries come before its seed's first die. */
  after: z.int(),
  /** When it was noted, how many entries the game had then, and on which turn it stood. */
  seen: z.object({ at: z.number(), entries: z.int(), turn: z.int() }),
  /** It was taken over from the seat's own notes, which may be older, and bear no date. */
  isInherited: z.boolean().optional(),
});
export type Pledge = z.infer<typeof pledgeSchema>;

export const witnessSchema = z.object({
  /** By the time of the restore that brought each seed; the first seed's is 0. */
  pledges: z.record(z.string(), pledgeSchema),
  /** The digest of the public history after so many entries: one for each turn, and the latest. */
  marks: z.array(z.object({ entries: z.int(), digest: z.string() })),
  /** The first turn that the server has since told otherwise. */
  rewritten: z.int().optional(),
});
export type Witness = z.infer<typeof witnessSchema>;

export const NOTHING_SEEN: Witness = { pledges: {}, marks: [] };

/** A seed as the server now tells of it. */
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
export function turnOf({ view, entries }: ReceivedGame, place: number): number {
  const begun = entries
    .slice(0, place)
    .flatMap(({ events }) => events.filter((event) => event.type === 'turn'));
  return begun.at(-1)?.turn ?? view.scenario.data.firstTurn;
}

/** An update keeps the entries before it, as the same objects, so each is digested once. */
const digests = new WeakMap<ReceivedEntry, string>();

/** Of the named form, which outlasts a release; and of what is public, which is the same from either seat. */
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

/** The turn of the first stretch of history that is not as it was noted. One that is missing counts once `isFinal`. */
export function rewrittenTurn(
  { marks, rewritten }: Witness,
  received: ReceivedGame,
  isFinal: boolean,
): number | undefined {
  const broken = marks.findIndex(({ entries, digest }) =>
    entries > received.entries.length ? isFinal : digest !== digestAfter(received, entries),
  );
  return rewritten ?? (broken < 0 ? undefined : turnOf(received, marks[broken - 1]?.entries ?? 0));
}

function marksOf(received: ReceivedGame): Witness['marks'] {
  const { entries, settled } = received;
  const turnEnds = entries.flatMap(({ events }, place) =>
    place + 1 < settled && events.some(({ type }) => type === 'turn') ? place + 1 : [],
  );
  return [...turnEnds, settled].map((count) => ({ entries: count, digest: digestAfter(received, count) }));
}

/** How many of a backup's entries were surely past undo. Others may have been replaced before they were noted. */
function pastUndo({ entries }: ReceivedGame, count: number): number {
  const isFinal = (event: GameEvent): boolean =>
    'roll' in event || ['marker', 'revealed'].includes(event.type);
  return entries.slice(0, count).findLastIndex(({ events }) => events.some(isFinal)) + 1;
}

/** The hashes that the seat's own notes hold. One read on the invitation came before any die. */
export interface Inherited {
  readonly hashes: Readonly<Record<string, string | undefined>>;
  readonly wasInvited: boolean;
}

/** Adds what the server now shows. No pledge is ever replaced, and only a restore takes any history back. */
export function witnessed(
  before: Witness,
  received: ReceivedGame,
  seeds: readonly Seed[],
  { hashes, wasInvited }: Inherited,
  now: number,
): Witness {
  const pledges = { ...before.pledges };
  let { marks } = before;
  for (const { at, after, seedHash } of seeds.filter((seed) => !(seed.at in pledges))) {
    const inherited = hashes[at];
    const entries = at === 0 && inherited && wasInvited ? 0 : received.entries.length;
    const seen = { at: now, entries, turn: turnOf(received, entries) };
    pledges[at] = { hash: inherited ?? seedHash, after, seen, ...(inherited && { isInherited: true }) };
    if (at !== 0) marks = marks.filter((mark) => mark.entries <= pastUndo(received, after));
  }
  const rewritten = rewrittenTurn({ ...before, marks }, received, false);
  if (rewritten !== undefined) return { pledges, marks, rewritten };
  // Another tab may be ahead of this one.
  return { pledges, marks: received.settled >= (marks.at(-1)?.entries ?? 0) ? marksOf(received) : marks };
}
