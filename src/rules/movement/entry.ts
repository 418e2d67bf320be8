import { BARRED, type Hex, type Mover, type Side } from '../../battle/index.ts';
import { dangerMask } from '../core/cells.ts';
import { boundsOf } from '../core/counters.ts';
import { lowest } from '../core/lists.ts';
import type { Situation } from '../core/state.ts';

/** 5.2: the entry hex or, if it is blocked, the nearest open hexes of the same map edge. */
export function entryHexes(s: Situation, side: Side, mover: Mover, entry: Hex): Hex[] {
  const { grid, ground } = s.battle;
  const { banned } = boundsOf(s, side);
  const isOpen = (hex: Hex): boolean =>
    (s.position.cells[hex] & dangerMask(side)) === 0 &&
    banned[hex] === 0 &&
    ground.entryCost[mover][hex] < BARRED;
  if (isOpen(entry)) return [entry];
  return lowest(grid.edgesThrough(entry).filter(isOpen), (hex) => grid.distance(entry, hex));
}
