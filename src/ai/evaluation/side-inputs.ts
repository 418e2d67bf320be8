import { enemyOf, type Side } from '../../battle/index.ts';
import { GONE, WAITING, type Situation } from '../../rules/index.ts';
import { weightOf } from '../judgement/forces.ts';
import { holdsKeyPoint } from '../judgement/key-point.ts';
import type { Batch } from './batch.ts';
import { SIDE } from './inputs.ts';
import type { Reckoning } from './reckoning.ts';

/** A side's weight on the map, and with those still to come, each by the share of the battle that it will see. */
function weightsOf(
  s: Situation,
  { unitsOf, tempo }: Reckoning,
  side: Side,
): { present: number; withArrivals: number } {
  const { battle, scenario, position } = s;
  let [present, coming] = [1, 0];
  for (const unit of unitsOf[side]) {
    const info = battle.units[unit];
    const weight = position.hex[unit] === GONE ? 0 : weightOf(info, position.step[unit]);
    if (position.hex[unit] !== WAITING) present += weight;
    else if (!scenario.reservePrices[info.formation] || position.committed[info.formation] > 0) {
      const hours = Math.min(tempo.hoursLeft, scenario.data.lastTurn + 1 - scenario.arrivals[unit].turn);
      coming += (weight * Math.max(0, hours - 0.5)) / Math.max(1, tempo.hoursLeft);
    }
  }
  return { present, withArrivals: present + coming };
}

function commanderModifier({ battle, position }: Situation, side: Side): number {
  return position.commander[side] === GONE ? 0 : (battle.commanders[side]?.modifier ?? 0);
}

/** The hour, the balance of the armies and the rules in force, as a side sees them. */
export function putSide(sheets: readonly Batch[], s: Situation, field: Reckoning, side: Side): void {
  const { battle, play } = s;
  const { rules, charts } = battle;
  const { hoursLeft, turnsLeft, toCome } = field.tempo;
  const enemy = enemyOf(side);
  const [own, theirs] = [weightsOf(s, field, side), weightsOf(s, field, enemy)];
  const holding = Number(holdsKeyPoint(s, side)) - Number(holdsKeyPoint(s, enemy));
  for (const sheet of sheets) {
    const row = sheet.rows + side;
    sheet.put(row, SIDE.lastHour, 1 - Math.sqrt(Math.min(1, hoursLeft)));
    sheet.put(row, SIDE.lastTwoHours, 1 - Math.min(1, hoursLeft / 2));
    sheet.put(row, SIDE.lastFourHours, 1 - Math.min(1, hoursLeft / 4));
    sheet.put(row, SIDE.hoursLeft, Math.min(10, hoursLeft) / 4 - 1);
    sheet.flag(row, SIDE.lastTurn, turnsLeft === 0);
    sheet.put(row, SIDE.markersToCome, Math.min(30, toCome[side]) / 16);
    sheet.put(row, SIDE.enemyMarkersToCome, Math.min(30, toCome[enemy]) / 16);
    sheet.put(row, SIDE.balance, (2 * (own.present - theirs.present)) / (own.present + theirs.present));
    sheet.put(
      row,
      SIDE.balanceToCome,
      (3 * (own.withArrivals - theirs.withArrivals)) / (own.withArrivals + theirs.withArrivals),
    );
    sheet.put(row, SIDE.smallArmy, Math.min(2, 60 / (own.present + 20)));
    sheet.put(row, SIDE.holdsKeyPoint, holding / 2);
    sheet.put(
      row,
      SIDE.initiativeEdge,
      Math.max(-2, Math.min(2, commanderModifier(s, side) - commanderModifier(s, enemy))) / 4,
    );
    sheet.put(row, SIDE.orders, (Math.min(6, play.groups.orders[side]) - 3) / 4);
    sheet.flag(row, SIDE.frontZonesOnly, !rules.sixHexZones);
    sheet.flag(row, SIDE.disorderedZones, !rules.goodOrderZones);
    sheet.flag(row, SIDE.disorderedAttacks, !rules.goodOrderAttacks);
    sheet.flag(row, SIDE.freeCavalry, !rules.cavalryMustCharge);
    sheet.flag(row, SIDE.support, !rules.dutyToAttack);
    sheet.put(row, SIDE.easySuccess, Math.max(-1, Math.min(1, 5 - charts.shock.bands.success)));
    sheet.put(
      row,
      SIDE.rareBreakthrough,
      Math.max(-1, Math.min(1, (charts.shock.bands.breakthrough - 10) / 3)),
    );
  }
}
