import { GUNS, NO_HEX, opposite, type Battle, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { firstUnit, frontZoneMask, NO_UNIT, ZONE_BITS, zonesIn } from './cells.ts';
import { frontOf } from './facing.ts';
import { GOOD_ORDER, ROUTED, type Position } from './state.ts';

/** 6: unrouted troops have a zone of control or, as an option, only those in good order and not in square. */
function hasZone({ units, rules }: Battle, position: Position, unit: Unit): boolean {
  if (units[unit].arm === GUNS) return false;
  const step = position.step[unit];
  return rules.goodOrderZones ? step === GOOD_ORDER && !position.square[unit] : step < ROUTED;
}

/** Whether a hex is in the front of any of the side's stacks whose zone reaches it. */
function isFronted(battle: Battle, position: Position, hex: Hex, side: Side): boolean {
  const zones = zonesIn(position, hex, side);
  for (let direction = 0; zones >> direction !== 0; direction++) {
    if ((zones & (1 << direction)) === 0) continue;
    const from = battle.grid.neighbours[hex * 6 + opposite(direction)];
    if (frontOf(battle, position, from) & (1 << direction)) return true;
  }
  return false;
}

/** 6: brings the neighbours' cells up to date with the stack in a hex, as far as terrain lets its zone reach. */
export function castZones(battle: Battle, position: Position, hex: Hex): void {
  const { cells } = position;
  let reach = 0;
  let side: Side = 0;
  for (let unit = firstUnit(position, hex); unit !== NO_UNIT; unit = position.next[unit]) {
    const info = battle.units[unit];
    if (hasZone(battle, position, unit)) reach |= battle.ground.zoneReach[info.arm][hex];
    side = info.side;
  }
  const front = reach === 0 ? 0 : reach & frontOf(battle, position, hex);
  if (!battle.rules.sixHexZones) reach = front;
  for (let direction = 0; direction < 6; direction++) {
    const neighbour = battle.grid.neighbours[hex * 6 + direction];
    if (neighbour === NO_HEX) continue;
    const bit = 1 << direction;
    const before = cells[neighbour];
    cells[neighbour] = (before & ~(bit | (bit << ZONE_BITS))) | ((reach & bit) << (side * ZONE_BITS));
    if (before & (bit | (bit << ZONE_BITS))) {
      // The front zone there may have been this stack's, and may be another's too.
      const owner = before & bit ? 0 : 1;
      const mask = frontZoneMask(owner);
      if (before & mask && !isFronted(battle, position, neighbour, owner)) cells[neighbour] &= ~mask;
    }
    if (front & bit) cells[neighbour] |= frontZoneMask(side);
  }
}
