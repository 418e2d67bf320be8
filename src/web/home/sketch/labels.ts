import type { Battle, Scenario } from '../../../battle/index.ts';
import { wordingIn, type Text } from '../../../text/index.ts';
import { centreOf, boxContains, HEX_WIDTH, type Point } from '../../board/geometry.ts';
import type { SketchedArea } from './area.ts';

/** The frame's width, in heights of a letter. */
const LETTERS_ACROSS = 17;

interface Label extends Point {
  readonly name: string;
  readonly size: number;
}

/**
 * Labels the objectives, except those on the map's edge. Each label goes where it hides the fewest symbols and no
 * other label.
 */
export function labelsOf(
  text: Text,
  { data, grid }: Battle,
  { objectives }: Scenario,
  { frame, troops }: SketchedArea,
): Label[] {
  const size = frame.width / LETTERS_ACROSS;
  const marks = [...troops, ...objectives].map(({ hex }) => centreOf(grid, hex));
  const placed: (Label & { half: number })[] = [];
  for (const { hex } of objectives) {
    const place = data.map.places.find((each) => grid.parse(each.hex) === hex);
    if (!place || grid.isOnEdge(hex)) continue;
    const [name, centre] = [wordingIn(text, place.name), centreOf(grid, hex)];
    const half = name.length * size * 0.27;
    const [aside, below] = [half + HEX_WIDTH / 2 + size / 2, HEX_WIDTH / 3 + size / 2];
    const hidden = ({ x, y }: Point): number => {
      const box = { x: x - half - 40, y: y - size / 2 - 20, width: 2 * half + 80, height: size + 40 };
      return marks.filter((mark) => boxContains(box, mark)).length;
    };
    const isFree = ({ x, y }: Point): boolean =>
      [-half, half].every((end) => boxContains(frame, { x: x + end, y })) &&
      placed.every((other) => Math.abs(other.y - y) > size || Math.abs(other.x - x) > other.half + half);
    const [spot] = [
      { x: centre.x, y: centre.y + below },
      { x: centre.x + aside, y: centre.y },
      { x: centre.x - aside, y: centre.y },
      { x: centre.x + aside, y: centre.y - below },
    ]
      .filter(isFree)
      .sort((a, b) => hidden(a) - hidden(b));
    if (spot) placed.push({ ...spot, name, size, half });
  }
  return placed;
}
