import * as z from 'zod';
import { textOf } from '../../../battle/encoding.ts';
import { jsonFaultIn } from '../../../record/json-fault.ts';
import { FORMAT, MAX_ITEMS, MAX_MEGABYTES, TransferError, VERSION } from './format.ts';

const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

// Each item is read by itself, so that a damaged one costs no other.
const list = z.custom<unknown[]>(Array.isArray);
const contentsSchema = z.object({
  version: z.int().min(1).max(VERSION),
  address: z.url({ protocol: /^https?$/ }).optional(),
  settings: z.unknown(),
  seats: list,
  battles: list,
  games: list,
});
type EverythingFile = z.infer<typeof contentsSchema>;
const LISTS = ['seats', 'battles', 'games'] as const;
type List = (typeof LISTS)[number];

/** Throws a `TransferError`. */
export async function readEverything(file: Blob): Promise<EverythingFile> {
  if (file.size > MAX_BYTES) throw new TransferError('tooLarge');
  const text = textOf(new Uint8Array(await file.arrayBuffer())).trimEnd();
  // The version is checked first, since a later one may lay the rest out differently.
  if (Number(/"version"\s*:\s*(\d+)/.exec(text.slice(0, 200))?.[1]) > VERSION)
    throw new TransferError('newer');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const fault = jsonFaultIn(text);
    if (fault === 'truncated') throw new TransferError(fault);
    throw new TransferError('damaged', fault === 'tooDeep' ? undefined : (fault ?? undefined));
  }
  const { data } = contentsSchema.safeParse(value);
  if (!data) throw new TransferError('damaged');
  if (LISTS.some((name) => data[name].length > MAX_ITEMS)) throw new TransferError('tooLarge');
  return data;
}

/** Builds the file, an item to a line. It refuses an item that would put the file over `readEverything`'s limits. */
export class FileWriter {
  private readonly head: Blob;
  private readonly lists: Record<List, Blob[]> = { seats: [], battles: [], games: [] };
  private room: number;

  constructor(address: string | undefined, settings: unknown, maxBytes = MAX_BYTES) {
    const head = {
      format: FORMAT,
      version: VERSION,
      exportedAt: new Date().toISOString(),
      address,
      settings,
    };
    this.head = new Blob([JSON.stringify(head).slice(0, -1)]);
    this.room = maxBytes - this.finish().size;
  }

  /** False if the file has no room for the item. */
  add(name: List, item: unknown): boolean {
    const items = this.lists[name];
    const line = new Blob([items.length > 0 ? ',\n' : '\n', JSON.stringify(item)]);
    if (line.size > this.room || items.length === MAX_ITEMS) return false;
    this.room -= line.size;
    items.push(line);
    return true;
  }

  finish(): Blob {
    const lists = LISTS.flatMap((name) => [`,\n"${name}":[`, ...this.lists[name], '\n]']);
    return new Blob([this.head, ...lists, '}\n']);
  }
}
