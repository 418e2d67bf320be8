import { SIDE_NAMES, type Battle } from '../battle/index.ts';
import type { SeededChance } from '../rules/index.ts';
import { MAX_SAVE_BYTES, SaveError } from './faults.ts';
import {
  checksumOf,
  SAVE_FORMAT,
  SAVE_VERSION,
  type BareState,
  type Save,
  type SavedEntry,
  type SavedHeader,
  type SavedState,
} from './format.ts';
import { formsOf } from './forms/forms.ts';
import type { Checkpoint, Entry, GameRecord } from './record.ts';
import { writeSituation } from './situation.ts';

export function writeHeader({ seed, branches, opening, game }: GameRecord): SavedHeader {
  const { event } = formsOf(game.battle);
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    scenario: game.scenario.id,
    seed,
    ...(branches.length > 0 && { branches }),
    battle: game.battle.data,
    battleChecksum: checksumOf(game.battle.data),
    opening: opening.map((each) => event.write(each)),
  };
}

export function writeEntry(battle: Battle, { side, action, follows, events }: Entry): SavedEntry {
  const forms = formsOf(battle);
  return {
    side: SIDE_NAMES[side],
    action: forms.action.write(action),
    follows,
    events: events.map((event) => forms.event.write(event)),
  };
}

/** Skips the checksum, which is slow to compute, for storage that has its own. */
export function writeBareState({ after, game }: Checkpoint): BareState {
  const { rolls, draws } = game.chance as SeededChance;
  const cup = formsOf(game.battle).markers.write(game.cup);
  return { after, situation: writeSituation(game), cup, rolls, draws };
}

export function withChecksum(
  state: BareState,
  { seed, scenario }: Pick<SavedHeader, 'seed' | 'scenario'>,
): SavedState {
  return { ...state, checksum: checksumOf(seed, scenario, state) };
}

export function writeState(checkpoint: Checkpoint): SavedState {
  const { chance, scenario } = checkpoint.game;
  return withChecksum(writeBareState(checkpoint), {
    seed: (chance as SeededChance).seed,
    scenario: scenario.id,
  });
}

export function writeLatestState({ entries, game }: GameRecord): SavedState {
  return writeState({ after: entries.length, game });
}

export function writeSave(record: GameRecord): Save {
  return {
    ...writeHeader(record),
    entries: record.entries.map((entry) => writeEntry(record.game.battle, entry)),
    checkpoints: record.checkpoints.map(writeState),
    state: writeLatestState(record),
  };
}

/**
 * A save as a file's text. It is all ASCII, so that no editor's choice of encoding can harm it. Throws a `SaveError`
 * if the file would be too large to open.
 */
export function printSave(save: Save): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const text = `${JSON.stringify(save).replace(/[\u007f-\uffff]/g, escape)}\n`;
  if (text.length > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  return text;
}
