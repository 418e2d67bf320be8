import { enemyOf, type Hex, type Unit } from '../battle/index.ts';
import {
  destinations,
  facingsToward,
  isHeldBy,
  isTroops,
  isWithinArc,
  lowest,
  moveFacings,
  neighboursOf,
  type Action,
  type Situation,
} from '../rules/index.ts';
import { RandomPlayer } from './random.ts';

/** A random player that seeks combat, to exercise the rules that aimless play seldom meets. */
export class Brawler extends RandomPlayer {
  protected override stops(options: number): boolean {
    return options === 0 || this.oneIn(12 * options);
  }

  protected override relocate(view: Situation, units: readonly Unit[]): Action | null {
    const charge = this.oneIn(8) ? null : this.charge(view, units);
    if (charge) return charge;
    const { battle, position } = view;
    const enemy = enemyOf(battle.units[units[0]].side);
    const hexes = destinations(view, units);
    const enemies: Hex[] = [];
    for (let unit = 0; unit < battle.units.length; unit++) {
      if (position.hex[unit] >= 0 && battle.units[unit].side === enemy) enemies.push(position.hex[unit]);
    }
    if (hexes.length === 0 || enemies.length === 0) return super.relocate(view, units);

    const from = position.hex[units[0]] >= 0 ? position.hex[units[0]] : hexes[0];
    const target = this.random.pick(lowest(enemies, (hex) => battle.grid.distance(from, hex)));
    // Guns, and now and then troops, stand off, so that there is room to fire and to charge.
    const wanted = units.some((unit) => isTroops(view, unit)) && !this.oneIn(4) ? 1 : 2;
    const to = this.random.pick(lowest(hexes, (hex) => Math.abs(battle.grid.distance(hex, target) - wanted)));
    const adjacent = neighboursOf(battle, to).filter((hex) => isHeldBy(position, hex, enemy));
    const engaging = facingsToward(battle, to, adjacent);
    const facings = moveFacings(view, units, to);
    const eager = facings.filter((facing) =>
      adjacent.length > 0 ? engaging.includes(facing) : isWithinArc(battle, to, facing, target),
    );
    return { type: 'move', units, to, facing: this.random.pick(eager.length > 0 ? eager : facings) };
  }
}
