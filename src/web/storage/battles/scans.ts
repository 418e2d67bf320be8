import * as z from 'zod';
import { askForPersistence } from '../browser/persistence.ts';
import { battleDatabase } from './database.ts';
import { currentId } from './renames.ts';

const pictureSchema = z.object({
  /** Not a blob, which some browsers will not store in a private window. */
  bytes: z.instanceof(ArrayBuffer),
  type: z.string(),
  width: z.number().positive(),
  height: z.number().positive(),
});
export type Picture = z.infer<typeof pictureSchema>;

const alignmentSchema = z.object({
  /** The centres of known hexes, in the picture's pixels. */
  anchors: z.array(z.object({ hex: z.string(), x: z.number(), y: z.number() })),
  /** It is the board's background in a game. */
  inPlay: z.boolean(),
});
export type Alignment = z.infer<typeof alignmentSchema>;
export type Anchor = Alignment['anchors'][number];

export const UNALIGNED: Alignment = { anchors: [], inPlay: true };

/**
 * A scan is kept by its battle's id, and is no part of the battle's data: no save, message or shareable file holds
 * it.
 */
export async function readScan(id: string): Promise<{ picture: Picture | null; alignment: Alignment }> {
  const database = await battleDatabase();
  const [picture, alignment] = await Promise.all([
    database.get('pictures', currentId(id)),
    database.get('alignments', currentId(id)),
  ]);
  return {
    picture: pictureSchema.safeParse(picture).data ?? null,
    alignment: alignmentSchema.safeParse(alignment).data ?? UNALIGNED,
  };
}

/** Without `picture`, the stored one stays; null removes it. */
export async function writeScan(id: string, alignment: Alignment, picture?: Picture | null): Promise<void> {
  const transaction = (await battleDatabase()).transaction(['pictures', 'alignments'], 'readwrite');
  const store = async (): Promise<void> => {
    const puts = [
      ...(picture === undefined ? [] : [transaction.objectStore('pictures').put(picture, currentId(id))]),
      transaction.objectStore('alignments').put(alignment, currentId(id)),
    ];
    // At once, since the page may be closing.
    transaction.commit();
    await Promise.all(puts);
  };
  await Promise.all([store(), transaction.done]);
  askForPersistence();
}
