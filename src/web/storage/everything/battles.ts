import * as z from 'zod';
import type { BattleData } from '../../../battle/index.ts';
import { battleSchema } from '../../../battle/schema/battle.ts';
import { isEqual } from '../../../record/index.ts';
import { seedFrom } from '../../../rules/index.ts';
import { Draft, freshId, numbered } from '../battles/draft.ts';
import { keyOfField, readPending, writePending, type PendingItem } from '../battles/pending.ts';
import { writeScan } from '../battles/scans.ts';
import type { FileWriter } from './file.ts';
import type { ItemReport, ItemOutcome, Stores } from './report.ts';
import { isSameScan, packScan, scanOf, unpackScan, type Scan } from './scans.ts';

/** A battle in the file. It must fit the schema, but may have faults, as a draft may. */
const itemSchema = z.object({
  battle: battleSchema,
  pending: z.array(z.unknown()).default([]),
  scan: z.unknown().optional(),
});

export async function exportBattles({ battleStore }: Stores, file: FileWriter): Promise<ItemReport[]> {
  const lines: ItemReport[] = [];
  for (const [index, listed] of (await battleStore.list()).battles.entries()) {
    const name = listed.name ?? `#${index + 1}`;
    const battle = (await battleStore.open(listed.id).catch(() => null))?.data;
    const scan = await scanOf(listed.id).catch(() => null);
    const pending = readPending(listed.id);
    const withScan = battle && scan && file.add('battles', { battle, pending, scan: packScan(scan) });
    const isIn = withScan || (battle && file.add('battles', { battle, pending }));
    const leftOut = battle ? 'noRoom' : 'damaged';
    lines.push({ kind: 'battle', name, outcome: isIn ? 'exported' : leftOut });
    if (scan) lines.push({ kind: 'scan', name, outcome: withScan ? 'exported' : leftOut });
  }
  return lines;
}

/** The id for a battle's copy is a hash of its contents, so that importing the same file again makes no second copy. */
function copyIdOf(battle: BattleData, scan: Scan | null): string {
  const digest = seedFrom(JSON.stringify([battle, scan?.alignment, scan?.picture.bytes.byteLength]));
  return freshId(battle.id).replace(/\w{8}$/, digest.slice(0, 8));
}

/** Imports a battle's pending input (typed, but not yet valid), except for the fields that have some here. */
function addPending(id: string, items: readonly unknown[]): void {
  if (items.length === 0) return;
  const own = readPending(id);
  const taken = new Set(own.map(({ field }) => keyOfField(field)));
  // `readPending` validates, so the items are written and read back.
  writePending(id, items as PendingItem[]);
  writePending(id, [...own, ...readPending(id).filter(({ field }) => !taken.has(keyOfField(field)))]);
}

/** A battle that differs from the one here, or whose scan does, comes in as a copy. */
export async function importBattles(
  { battleStore, standard }: Stores,
  items: readonly unknown[],
): Promise<{ lines: ItemReport[]; idsHere: ReadonlyMap<string, string> }> {
  const { battles, blocked } = await battleStore.list();
  const ids = new Set([standard.data.id, ...battles.map(({ id }) => id)]);
  const names = new Set(battles.map(({ name }) => name));

  /** From a battle's id in the file to its id in this browser. */
  const idsHere = new Map<string, string>();

  /** The ids of the battles here that `copy` duplicates, if an import in another browser made it from one of them. */
  const originalsOf = (copy: BattleData, scan: Scan | null): string[] =>
    battles.flatMap(({ id, name }) => {
      const isNamedAfter = name !== null && copy.name.startsWith(name);
      return isNamedAfter && copyIdOf({ ...copy, id, name }, scan) === copy.id ? id : [];
    });
  const addScan = (id: string, { alignment, picture }: Scan, outcome: ItemOutcome): Promise<ItemOutcome> =>
    writeScan(id, alignment, picture).then(
      () => outcome,
      () => 'unstored',
    );
  /** The outcomes for the battle and its scan if the battle stored under `id` is the same; otherwise null. */
  const match = async (id: string, battle: BattleData, scan: Scan | null): Promise<ItemOutcome[] | null> => {
    const here = ids.has(id) && (await battleStore.open(id).catch(() => null));
    // Names are not compared, since an import may have numbered this one.
    if (!here || !isEqual(here.data, { ...battle, id, name: here.data.name })) return null;
    if (!scan) return ['same'];
    const own = await scanOf(id).catch(() => null);
    if (!own) return ['same', await addScan(id, scan, 'added')];
    return isSameScan(own, scan) ? ['same', 'same'] : null;
  };
  const bringIn = async (
    { battle, pending }: z.infer<typeof itemSchema>,
    scan: Scan | null,
  ): Promise<ItemOutcome[]> => {
    const copyId = copyIdOf(battle, scan);
    for (const id of [battle.id, copyId, ...originalsOf(battle, scan)]) {
      const matched = await match(id, battle, scan);
      if (!matched) continue;
      addPending(id, pending);
      idsHere.set(battle.id, id);
      return matched;
    }
    const isCopy = ids.has(battle.id);
    const id = [battle.id, copyId].find((each) => !ids.has(each)) ?? freshId(battle.id);
    let { name } = battle;
    for (let number = 2; names.has(name); number++) name = numbered(battle.name, number);
    const draft = new Draft({ ...battle, id, name });
    await draft.save();
    // With storage blocked, the battle is kept in memory, so that it can still be used.
    if (blocked) battleStore.keep(draft);
    else await draft.written();
    if (!blocked && draft.status !== 'saved') return ['unstored', 'unstored'];
    addPending(draft.data.id, pending);
    idsHere.set(battle.id, draft.data.id);
    ids.add(id);
    names.add(name);
    if (blocked) return ['forNow', 'unstored'];
    return [isCopy ? 'copied' : 'added', ...(scan ? [await addScan(draft.data.id, scan, 'added')] : [])];
  };

  const lines: ItemReport[] = [];
  for (const [index, item] of items.entries()) {
    const { data } = itemSchema.safeParse(item);
    if (!data) {
      lines.push({ kind: 'battle', name: `#${index + 1}`, outcome: 'damaged' });
      continue;
    }
    const { name } = data.battle;
    const scan = data.scan === undefined ? null : await unpackScan(data.scan);
    const [outcome, ofScan] = await bringIn(data, scan);
    lines.push({ kind: 'battle', name, outcome });
    if (data.scan !== undefined) lines.push({ kind: 'scan', name, outcome: scan ? ofScan : 'damaged' });
  }
  return { lines, idsHere };
}
