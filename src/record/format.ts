// A save is one JSON file: a header, the entries, a checkpoint for each turn, and the latest state. It holds the whole
// battle, so no later edit or release changes the game, and also the seed and both sides' secrets. Actions, events and
// states are in the named form (`forms/`). `table/files.ts` adds the seats, the name, standing orders and missions.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { BattleData, SideName } from '../battle/index.ts';
import type { NamedAction } from './forms/action.ts';
import type { NamedEvent } from './forms/event.ts';
import type { NamedSituation } from './forms/situation.ts';
import type { Branch } from './record.ts';

export const SAVE_FORMAT = 'quatre-bras-save';
/**
 * Version 2 adds the fields that the rule options need, each omitted where it does not apply, so version 1 is read by
 * the same code. Its `rulesVersion` and its activation's `kind` are ignored.
 */
export const SAVE_VERSION = 2;

/** What never changes in a game's save. */
export interface SavedHeader {
  readonly format: typeof SAVE_FORMAT;
  readonly version: number;
  readonly scenario: string;
  readonly seed: string;
  /** Absent unless the seed changes. */
  readonly branches?: readonly Branch[];
  readonly battle: BattleData;
  readonly battleChecksum: string;
  /** The events before the first decision. */
  readonly opening: readonly NamedEvent[];
}

export interface SavedEntry {
  readonly side: SideName;
  readonly action: NamedAction;
  readonly follows: boolean;
  readonly events: readonly NamedEvent[];
}

export interface SavedState {
  /** How many entries came before. */
  readonly after: number;
  readonly situation: NamedSituation;
  readonly cup: readonly string[];
  /** With `draws`, the count taken from the seed in force: it starts again from 0 at a branch. */
  readonly rolls: number;
  readonly draws: number;
  /** Catches accidents, not forgery. The rules assume that a state's parts agree, so an edited one is refused. */
  readonly checksum: string;
}

/** A state without its checksum. */
export type BareState = Omit<SavedState, 'checksum'>;

/** A save. Storage may keep its parts apart, appending entries and replacing the state. */
export interface Save extends SavedHeader {
  readonly entries: readonly SavedEntry[];
  readonly checkpoints: readonly SavedState[];
  readonly state: SavedState;
}

/** JSON with its keys in order, since an editor may sort them. */
function canonical(value: unknown): string {
  if (typeof value === 'boolean') return String(value);
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const fields = value as Record<string, unknown>;
  let text = '';
  for (const key of Object.keys(fields).sort())
    if (fields[key] !== undefined) text += `${text && ','}${key}:${canonical(fields[key])}`;
  return `{${text}}`;
}

export function checksumOf(...parts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(canonical(parts)))).slice(0, 16);
}
