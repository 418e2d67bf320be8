import * as z from 'zod';
import { textOf } from '../../../battle/encoding.ts';
import { baseNameOf, type BattleFile } from '../../../battle/files/format.ts';
import { readPicture, SCAN_TYPES } from '../../storage/battles/picture.ts';
import type { Alignment, Picture } from '../../storage/battles/scans.ts';

/** A scan as it travels in a battle's folder: the picture, and `scan.json`, which names and aligns it. */
export interface FolderScan {
  readonly picture: Picture;
  readonly alignment: Alignment;
}

const ALIGNMENT_FILE = 'scan.json';

const alignmentFileSchema = z.object({
  picture: z.string(),
  anchors: z.array(z.object({ hex: z.string().regex(/^\d{4}$/), x: z.number(), y: z.number() })).max(100),
  inPlay: z.boolean(),
});

export function isPicture(name: string): boolean {
  return /(^|\/)[^./][^/]*\.(jpe?g|png|webp|avif|gif|bmp|tiff?|heic|svg)$/i.test(name);
}

export function isAlignmentFile(name: string): boolean {
  return baseNameOf(name).toLowerCase() === ALIGNMENT_FILE;
}

export function scanFiles({ picture, alignment }: FolderScan): BattleFile[] {
  const name = `scan.${picture.type.replace('image/', '').replace('jpeg', 'jpg')}`;
  const json = JSON.stringify({ picture: name, ...alignment }, null, 2);
  return [
    { name, bytes: new Uint8Array(picture.bytes) },
    { name: ALIGNMENT_FILE, bytes: new TextEncoder().encode(`${json}\n`) },
  ];
}

/** The alignment, and the name of its picture with the same folders before it. Null if the file is not one. */
export function readAlignment({ name, bytes }: BattleFile): { picture: string; alignment: Alignment } | null {
  try {
    const { picture, ...alignment } = alignmentFileSchema.parse(JSON.parse(textOf(bytes)));
    return { picture: name.slice(0, -ALIGNMENT_FILE.length) + picture, alignment };
  } catch {
    return null;
  }
}

/** Null unless the editor would take it as a scan. An archive's entry has no type but its name's. */
export async function pictureFrom({ name, bytes }: BattleFile): Promise<Picture | null> {
  const ending = name.split('.').at(-1)!.toLowerCase().replace('jpg', 'jpeg');
  const type = SCAN_TYPES.find((each) => each === `image/${ending}`);
  const picture = await readPicture(new File([bytes as Uint8Array<ArrayBuffer>], name, { type }));
  return typeof picture === 'string' ? null : picture;
}
