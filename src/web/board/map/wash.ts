import { fromByteArray } from 'base64-js';
import type { Heights } from './heights.ts';
import { smoothNoise } from './noise.ts';

/**
 * From two levels below the usual ground to three above it, as red, green and blue. Each is darker than the
 * last, so that they keep their order in greyscale.
 */
export const TINTS = [
  [238, 247, 228],
  [230, 239, 207],
  [236, 223, 183],
  [224, 199, 146],
  [207, 174, 119],
  [188, 150, 100],
];
const USUAL = 2;
const SHADOW = [112, 88, 62];
const SUNLIGHT = [255, 252, 232];

const HEADER = 54;

/** A BMP, which needs no encoder. A canvas would do, but browsers that resist tracking spoil what it gives back. */
function bitmap(columns: number, rows: number): { bytes: Uint8Array; stride: number } {
  const stride = Math.ceil((columns * 3) / 4) * 4;
  const bytes = new Uint8Array(HEADER + stride * rows);
  const header = new DataView(bytes.buffer);
  // Signature; file size, reserved, offset; header size, width, height (negative: from the top); 1 plane of 24 bits.
  header.setUint16(0, 0x424d);
  [bytes.length, 0, HEADER, 40, columns, -rows, (24 << 16) | 1].forEach((value, i) =>
    header.setInt32(2 + 4 * i, value, true),
  );
  return { bytes, stride };
}

/**
 * The tint of each level, lit from the north-west, as the data URL of a small bitmap. Stretched over the sheet
 * it is as soft as a wash of watercolour, and far cheaper to draw than a filter.
 */
export function paintWash(
  { step, columns, rows, terraces, slopes, hills }: Heights,
  usualLevel: number,
): string {
  const { bytes, stride } = bitmap(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const northWest = Math.max(0, row - 1) * columns + Math.max(0, column - 1);
      const southEast = Math.min(rows - 1, row + 1) * columns + Math.min(columns - 1, column + 1);
      const rise = slopes[southEast] - slopes[northWest] + 2.2 * (hills[southEast] - hills[northWest]);
      const light = (rise * 4.6) / step + 0.03 * smoothNoise({ x: column, y: row }, 130 / step);
      const toward = light > 0 ? SUNLIGHT : SHADOW;
      const share = Math.min(0.75, light > 0 ? light * 1.15 : -light * 0.8);

      const tint = Math.max(
        0,
        Math.min(TINTS.length - 1, terraces[row * columns + column] - usualLevel + USUAL),
      );
      const below = TINTS[Math.floor(tint)];
      const above = TINTS[Math.ceil(tint)];
      for (let channel = 0; channel < 3; channel++) {
        const flat = below[channel] + (above[channel] - below[channel]) * (tint % 1);
        bytes[HEADER + row * stride + column * 3 + 2 - channel] = flat + (toward[channel] - flat) * share;
      }
    }
  }
  return `data:image/bmp;base64,${fromByteArray(bytes)}`;
}
