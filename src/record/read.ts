import * as z from 'zod';
import {
  BattleError,
  MAX_BATTLE_BYTES,
  readBattle,
  scenarioOf,
  type Battle,
  type Scenario,
} from '../battle/index.ts';
import { SeededChance, type GameEvent } from '../rules/index.ts';
import { checkConsistency } from './consistency.ts';
import { isEqual } from './equality.ts';
import { SaveError } from './faults.ts';
import { checksumOf, SAVE_FORMAT, SAVE_VERSION } from './format.ts';
import { FormError, formOf, formsOf } from './forms/forms.ts';
import { amount, side } from './forms/names.ts';
import { parseSave } from './parse.ts';
import type { Branch, Checkpoint, Entry, GameRecord } from './record.ts';
import { readSituation } from './situation.ts';

// Lists are validated item by item, so that a long invalid one is refused at its first fault.
const list = z.custom<unknown[]>(Array.isArray);

const seed = z.string().regex(/^[0-9a-f]{64}$/);

const envelope = formOf(
  z.object({
    version: z.int().min(1),
    scenario: z.string(),
    seed,
    branches: list.optional(),
    battle: z.custom<object>((battle) => battle !== undefined),
    battleChecksum: z.string(),
    opening: list,
    entries: list,
    checkpoints: list,
    state: z.unknown(),
  }),
);
const branchForm = formOf(z.object({ after: amount, seed, restored: z.literal(true).optional() }));
const entryEnvelope = formOf(z.object({ side, action: z.unknown(), follows: z.boolean(), events: list }));
const stateEnvelope = formOf(
  z.object({
    after: amount,
    situation: z.unknown(),
    cup: list,
    rolls: amount,
    draws: amount,
    checksum: z.string(),
  }),
);

/** Runs a reader, adding a key to the path of any fault it finds. */
function within<T>(key: PropertyKey, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormError ? new FormError([key, ...error.path], 'unreadable') : error;
  }
}

function each<T>(key: string, items: unknown[], read: (item: unknown) => T): T[] {
  return within(key, () => items.map((item, index) => within(index, () => read(item))));
}

function battleOf(data: object, known?: Battle): Battle {
  if (known && isEqual(data, known.data)) return known;
  if (JSON.stringify(data).length > MAX_BATTLE_BYTES) throw new FormError(['battle'], 'too large');
  try {
    return readBattle(data);
  } catch (error) {
    throw error instanceof BattleError
      ? new FormError(['battle', ...error.faults[0].path], 'unreadable')
      : error;
  }
}

function readEvents(battle: Battle, key: string, events: unknown[]): GameEvent[] {
  const form = formsOf(battle).event;
  return each(key, events, (event) => form.read(event));
}

/** Throws a `FormError`. */
export function readEntry(battle: Battle, input: unknown): Entry {
  const { side, action, follows, events } = entryEnvelope.read(input);
  return {
    side,
    action: within('action', () => formsOf(battle).action.read(action)),
    follows,
    events: readEvents(battle, 'events', events),
  };
}

function readBranches(items: unknown[], entries: number): Branch[] {
  const branches = each('branches', items, (branch) => branchForm.read(branch));
  const stray = branches.findIndex(
    ({ after }, index) => after > entries || after <= (branches[index - 1]?.after ?? -1),
  );
  if (stray >= 0) throw new FormError(['branches', stray, 'after'], 'out of order');
  return branches;
}

/** Throws a `FormError`. */
export function readState(
  battle: Battle,
  scenario: Scenario,
  seeds: Pick<GameRecord, 'seed' | 'branches'>,
  input: unknown,
): Checkpoint {
  const { checksum, ...state } = stateEnvelope.read(input);
  const { seed } = seeds.branches.findLast(({ after }) => after <= state.after) ?? seeds;
  if (checksum !== checksumOf(seed, scenario.id, state)) throw new FormError([], 'altered');
  const situation = within('situation', () => readSituation(battle, scenario, state.situation));
  const cup = within('cup', () => formsOf(battle).markers.read(state.cup));
  const chance = new SeededChance(seed, state.rolls, state.draws);
  return { after: state.after, game: { ...situation, cup, chance, barrier: 0, events: null } };
}

function readRecord(input: unknown, known?: Battle): GameRecord {
  const save = envelope.read(input);
  const battle = battleOf(save.battle, known);
  if (save.battleChecksum !== checksumOf(save.battle)) throw new FormError(['battle'], 'altered');
  const scenario = scenarioOf(battle, save.scenario);
  if (!scenario) throw new FormError(['scenario'], 'unknown');
  const opening = readEvents(battle, 'opening', save.opening);
  const entries = each('entries', save.entries, (entry) => readEntry(battle, entry));
  const seeds = { seed: save.seed, branches: readBranches(save.branches ?? [], entries.length) };
  const checkpoints = each('checkpoints', save.checkpoints, (state) =>
    readState(battle, scenario, seeds, state),
  );
  const { after, game } = within('state', () => readState(battle, scenario, seeds, save.state));
  if (after !== entries.length) throw new FormError(['entries'], 'not as many as the state counts');
  const record = { ...seeds, opening, entries, checkpoints, game };
  checkConsistency(record);
  return record;
}

/**
 * Opens a save without re-running its actions, so that it outlives a fix to the rules. Passing a battle already
 * loaded saves working out its tables again, if the save holds the same one. Throws a `SaveError`.
 */
export function readSave(input: unknown, known?: Battle): GameRecord {
  const { format, version } = (input ?? {}) as Record<string, unknown>;
  if (format !== SAVE_FORMAT) throw new SaveError('foreign');
  if (typeof version === 'number' && version > SAVE_VERSION)
    throw new SaveError('newer', `version ${version}`);
  try {
    return readRecord(input, known);
  } catch (error) {
    throw error instanceof FormError
      ? new SaveError('inconsistent', error.path.join('.').slice(0, 120))
      : error;
  }
}

/** `readSave` for a file's bytes or text. */
export function openSave(file: Uint8Array | string, known?: Battle): GameRecord {
  return readSave(parseSave(file), known);
}
