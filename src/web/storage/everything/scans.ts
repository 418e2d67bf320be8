import { fromByteArray, toByteArray } from 'base64-js';
import * as z from 'zod';
import { isEqual } from '../../../record/index.ts';
import { readPicture } from '../battles/picture.ts';
import { readScan, type Alignment, type Picture } from '../battles/scans.ts';

export interface Scan {
  readonly picture: Picture;
  readonly alignment: Alignment;
}

const scanSchema = z.object({
  type: z.string(),
  base64: z.string(),
  alignment: z.looseObject({
    anchors: z.array(z.object({ hex: z.string(), x: z.number(), y: z.number() })),
    inPlay: z.boolean(),
  }),
});

/** The scan of a battle of this browser, if it has one. */
export async function scanOf(id: string): Promise<Scan | null> {
  const { picture, alignment } = await readScan(id);
  return picture && { picture, alignment };
}

export function isSameScan(a: Scan, b: Scan): boolean {
  return isEqual(a.alignment, b.alignment) && indexedDB.cmp(a.picture.bytes, b.picture.bytes) === 0;
}

export function packScan({ picture: { bytes, type }, alignment }: Scan): z.infer<typeof scanSchema> {
  return { type, alignment, base64: fromByteArray(new Uint8Array(bytes)) };
}

/** Null unless the item holds a picture that the editor would accept. */
export async function unpackScan(item: unknown): Promise<Scan | null> {
  try {
    const { type, base64, alignment } = scanSchema.parse(item);
    const picture = await readPicture(new File([toByteArray(base64) as BlobPart], '', { type }));
    return typeof picture === 'string' ? null : { picture, alignment };
  } catch {
    return null;
  }
}
