import type { Grid, Hex } from '../../../battle/index.ts';
import type { MoveScene, Scene } from '../scene.ts';

/** Names a counter or a commander, in the `data-piece` of all that is drawn for it. */
export function pieceOf(mover: MoveScene['mover']): string {
  return 'unit' in mover ? `unit-${mover.unit}` : `commander-${mover.side}`;
}

/** Where a piece stands, and the hexes that it last went through, from the first. */
interface Track {
  readonly hex: Hex;
  readonly way: readonly Hex[];
}

export type Tracks = ReadonlyMap<string, Track>;

/** The hexes from where a piece was drawn to where it is; none if neither a move nor an undo joins the two. */
function wayOf(grid: Grid, last: Track | undefined, hex: Hex, entered: readonly Hex[]): readonly Hex[] {
  if (entered.at(-1) === hex) {
    if (!last) return entered;
    // The moves may begin with some that have been shown already.
    const rest = entered.slice(entered.lastIndexOf(last.hex) + 1);
    if (grid.distance(last.hex, rest[0]) === 1) return [last.hex, ...rest];
  }
  return last?.way[0] === hex ? last.way.toReversed() : [];
}

/** Each piece's track in a new scene. One that has not moved keeps the same object, so `!==` tells which have. */
export function nextTracks(
  grid: Grid,
  before: Tracks,
  { counters, commanders, moves = [] }: Pick<Scene, 'counters' | 'commanders' | 'moves'>,
): Tracks {
  return new Map(
    [...counters, ...commanders].map((each) => {
      const [piece, { hex }] = [pieceOf(each), each];
      const last = before.get(piece);
      if (last?.hex === hex) return [piece, last];
      const entered = moves.flatMap(({ mover, path }) => (pieceOf(mover) === piece ? path : []));
      return [piece, { hex, way: wayOf(grid, last, hex, entered) }];
    }),
  );
}
