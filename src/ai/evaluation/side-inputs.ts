import { enemyOf, type Side } from '../../battle/index.ts';
import { GONE, WAITING, type Situation } from '../../rules/index.ts';
import { weightOf } from '../judgement/forces.ts';
import { holdsKeyPoint } from '../judgement/key-point.ts';
import type { Accumulator } from './accumulator.ts';
import type { Analysis } from './analysis.ts';
import { SIDE } from './inputs.ts';

/**
 * A side's weight on the map; and the same with its reinforcements, each counted by the share of the time left that
 * it will be there.
 */
function weightsOf(
  s: Situation,
  { unitsOf, schedule }: Analysis,
  side: Side,
): { present: number; withArrivals: number } {
  const { battle, scenario, position } = s;
  let [present, coming] = [1, 0];
  for (const unit of unitsOf[side]) {
    const info = battle.units[unit];
    const weight = position.hex[unit] === GONE ? 0 : weightOf(info, position.step[unit]);
    if (position.hex[unit] !== WAITING) present += weight;
    else if (!scenario.reservePrices[info.formation] || position.committed[info.formation] > 0) {
      const hours = Math.min(schedule.hoursLeft, scenario.data.lastTurn + 1 - scenario.arrivals[unit].turn);
      coming += (weight * Math.max(0, hours - 0.5)) / Math.max(1, schedule.hoursLeft);
    }
  }
  return { present, withArrivals: present + coming };
}

function commanderModifier({ battle, position }: Situation, side: Side): number {
  return position.commander[side] === GONE ? 0 : (battle.commanders[side]?.modifier ?? 0);
}

/** Encodes the time left, the balance of the armies and the rules in force, for one side. */
export function encodeSide(
  accumulators: readonly Accumulator[],
  s: Situation,
  analysis: Analysis,
  side: Side,
): void {
  const { battle, play } = s;
  const { rules, charts } = battle;
  const { hoursLeft, turnsLeft, toCome } = analysis.schedule;
  const enemy = enemyOf(side);
  const [own, theirs] = [weightsOf(s, analysis, side), weightsOf(s, analysis, enemy)];
  const holding = Number(holdsKeyPoint(s, side)) - Number(holdsKeyPoint(s, enemy));
  for (const accumulator of accumulators) {
    const row = accumulator.rows + side;
    accumulator.set(row, SIDE.lastHour, 1 - Math.sqrt(Math.min(1, hoursLeft)));
    accumulator.set(row, SIDE.lastTwoHours, 1 - Math.min(1, hoursLeft / 2));
    accumulator.set(row, SIDE.lastFourHours, 1 - Math.min(1, hoursLeft / 4));
    accumulator.set(row, SIDE.hoursLeft, Math.min(10, hoursLeft) / 4 - 1);
    accumulator.setFlag(row, SIDE.lastTurn, turnsLeft === 0);
    accumulator.set(row, SIDE.markersToCome, Math.min(30, toCome[side]) / 16);
    accumulator.set(row, SIDE.enemyMarkersToCome, Math.min(30, toCome[enemy]) / 16);
    accumulator.set(row, SIDE.balance, (2 * (own.present - theirs.present)) / (own.present + theirs.present));
    accumulator.set(
      row,
      SIDE.balanceToCome,
      (3 * (own.withArrivals - theirs.withArrivals)) / (own.withArrivals + theirs.withArrivals),
    );
    accumulator.set(row, SIDE.smallArmy, Math.min(2, 60 / (own.present + 20)));
    accumulator.set(row, SIDE.holdsKeyPoint, holding / 2);
    accumulator.set(
      row,
      SIDE.initiativeEdge,
      Math.max(-2, Math.min(2, commanderModifier(s, side) - commanderModifier(s, enemy))) / 4,
    );
    accumulator.set(row, SIDE.orders, (Math.min(6, play.groups.orders[side]) - 3) / 4);
    accumulator.setFlag(row, SIDE.frontZonesOnly, !rules.sixHexZones);
    accumulator.setFlag(row, SIDE.disorderedZones, !rules.goodOrderZones);
    accumulator.setFlag(row, SIDE.disorderedAttacks, !rules.goodOrderAttacks);
    accumulator.setFlag(row, SIDE.freeCavalry, !rules.cavalryMustCharge);
    accumulator.setFlag(row, SIDE.support, !rules.dutyToAttack);
    accumulator.set(row, SIDE.easySuccess, Math.max(-1, Math.min(1, 5 - charts.shock.bands.success)));
    accumulator.set(
      row,
      SIDE.rareBreakthrough,
      Math.max(-1, Math.min(1, (charts.shock.bands.breakthrough - 10) / 3)),
    );
  }
}
