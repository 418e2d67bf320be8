import { NO_HEX, type Battle, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { ALL_DIRECTIONS, isHeld } from '../core/cells.ts';
import { frontOf } from '../core/facing.ts';
import type { Situation } from '../core/state.ts';

/** 7.3: whether `hex` blocks the line of sight between `a` and `b`. */
function blocks({ battle, position }: Situation, hex: Hex, a: Hex, b: Hex): boolean {
  if (hex === NO_HEX) return false;
  const { level, effects } = battle.ground;
  if (effects[hex].blocksSight) return true;
  const high = level[a] >= level[b] ? a : b;
  const low = high === a ? b : a;
  if (isHeld(position, hex) && level[hex] >= level[low]) return true;
  if (level[hex] !== level[high]) return level[hex] > level[high];
  return level[hex] > level[low] && battle.grid.distance(hex, low) < battle.grid.distance(hex, high);
}

/** 7.3: a line along a hexside is blocked there only if both hexes block. */
export function hasSight(s: Situation, from: Hex, to: Hex): boolean {
  const { grid, lines } = s.battle;
  const stretches = lines.between(grid.q[to] - grid.q[from], grid.r[to] - grid.r[from]);
  for (let i = 0; i < stretches.length; i++) {
    const stretch = stretches[i];
    let blocked = true;
    for (let j = 0; blocked && j < stretch.length; j++)
      blocked = blocks(s, grid.shifted(from, stretch[j].dq, stretch[j].dr), from, to);
    if (blocked) return false;
  }
  return true;
}

/** Axial offsets that point at each hex corner. */
const CORNER_Q = [1, 2, 1, -1, -2, -1];
const CORNER_R = [-2, -1, 1, 2, 1, -1];

/** 7.1: whether a hex's centre lies within the arc of a facing, the boundary included. */
export function isWithinArc({ grid, charts }: Battle, from: Hex, facing: Facing, to: Hex): boolean {
  const q = grid.q[to] - grid.q[from];
  const r = grid.r[to] - grid.r[from];
  const cq = CORNER_Q[facing];
  const cr = CORNER_R[facing];
  const cosine = (q * cq + r * cr + (q * cr + r * cq) / 2) / Math.sqrt(3 * (q * q + q * r + r * r));
  return cosine >= Math.cos((charts.fire.arc * Math.PI) / 180) - 1e-9;
}

/** 7.1: whether a hex is in a battery's arc. A battery with an all-round front has an all-round arc. */
export function isInArc({ battle, position }: Situation, battery: Unit, to: Hex): boolean {
  const from = position.hex[battery];
  return (
    frontOf(battle, position, from) === ALL_DIRECTIONS ||
    isWithinArc(battle, from, position.facing[battery], to)
  );
}
