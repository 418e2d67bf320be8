// Whether a finished game's dice were fair: its seeds, its history and its save, each held to what was seen before.
import * as z from 'zod';
import { FormError, isEqual, readEntry, seedHashOf, startRecord, type Entry } from '../../../record/index.ts';
import { catchUp } from '../../../record/verify.ts';
import { isOver, isSeenBy, type GameEvent } from '../../../rules/index.ts';
import { rollsIn } from '../../play/report/rolls.ts';
import { eventsOf, type ReceivedGame } from '../connection/received-game.ts';
import { rewrittenTurn, turnOf, type Pledge, type Seed, type Witness } from './witness.ts';

/** The first thing that fails. */
export type Breach =
  | { readonly kind: 'pledge' | 'seed' | 'otherSave' | 'position' }
  | { readonly kind: 'rewritten' | 'history' | 'illegal'; readonly turn: number }
  | {
      readonly kind: 'die';
      readonly turn: number;
      /** What the game had, and what the seed gives in its place. Either may be missing. */
      readonly shown: GameEvent | undefined;
      readonly due: GameEvent | undefined;
    };

/** All that can be told without the save. */
export function breachOf(witness: Witness, received: ReceivedGame, seeds: readonly Seed[]): Breach | null {
  const over = isOver(received.view);
  // Out of order, one seed's stretch could hide another's from `gapsOf`.
  if (seeds.slice(1).some(({ at, after }, place) => at <= seeds[place].at || after < seeds[place].after))
    return { kind: 'pledge' };
  for (const { at, after, seed, seedHash } of seeds) {
    const pledge = witness.pledges[at];
    if (over && (seed === null || seedHashOf(seed) !== pledge.hash)) return { kind: 'seed' };
    if (seedHash !== pledge.hash || after !== pledge.after) return { kind: 'pledge' };
  }
  const turn = rewrittenTurn(witness, received, over);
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

function wrongDie(turn: number, shown: readonly GameEvent[], due: readonly GameEvent[]): Breach {
  const parting = shown.findIndex((event, place) => !isEqual(event, due[place]));
  const place = parting < 0 ? shown.length : parting;
  return { kind: 'die', turn, shown: shown.at(place), due: due.at(place) };
}

/**
 * Holds each entry of a save to the history on this page, and plays its action again from the seeds. It yields after
 * each, so that the caller can let the page breathe.
 */
export function* rerunOf(input: unknown, received: ReceivedGame): Generator<void, Breach | null> {
  const { battle, scenario, side, position } = received.view;
  const save = saveSchema.safeParse(input).data;
  const branches = received.restores.map(({ after, seed }) => ({ after, seed }));
  const shown = { scenario: scenario.id, battle: battle.data, seed: received.seed, branches };
  if (!save || !isEqual({ ...save, entries: null }, { ...shown, entries: null }))
    return { kind: 'otherSave' };

  const rerun = startRecord(battle, scenario, save.seed, save.branches);
  if (!isEqual(rerun.opening, received.opening))
    return wrongDie(turnOf(received, 0), received.opening, rerun.opening);
  const record = { opening: rerun.opening, entries: [] as Entry[] };
  for (let place = 0; place < Math.max(save.entries.length, received.entries.length); place++) {
    const [entry, seen] = [entryIn(received, save.entries[place]), received.entries.at(place)];
    const events = entry?.events.filter((event) => isSeenBy(event, side));
    if (!entry || entry.side !== seen?.side || !isEqual(events, seen.events))
      return { kind: 'history', turn: turnOf(received, place) };
    const parted = catchUp(rerun, record, record.entries.push(entry));
    if (parted?.cause === 'refused') return { kind: 'illegal', turn: turnOf(received, place) };
    if (parted) return wrongDie(turnOf(received, place), entry.events, rerun.entries[place].events);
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

/** Dice and draws that had come from a seed before this device saw its pledge, which so proves nothing of them. */
export interface UnpledgedRolls extends Counts {
  readonly pledge: Pledge;
}

/** `vouched` are hashes that the player has kept himself. */
export function unpledgedRollsOf(
  witness: Witness,
  received: ReceivedGame,
  seeds: readonly Seed[],
  vouched: readonly string[],
): UnpledgedRolls[] {
  return seeds.flatMap(({ at, after }, place) => {
    const pledge = witness.pledges[at];
    const counts = countsIn(
      received,
      after,
      Math.min(pledge.seen.entries, seeds[place + 1]?.after ?? Infinity),
    );
    return counts.dice + counts.draws === 0 || vouched.includes(pledge.hash) ? [] : { ...counts, pledge };
  });
}
