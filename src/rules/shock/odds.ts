import { CAVALRY, enemyOf, type Charts, type Hex, type Unit } from '../../battle/index.ts';
import { isHeldBy, unitsIn } from '../core/cells.ts';
import { bestRating, hasSquare, isStanding, isTroops, ratingsOf } from '../core/counters.ts';
import { chancesOf, tally } from '../core/dice.ts';
import { SHOCK_RESULTS, type Modifier, type ShockResult } from '../core/events.ts';
import { isInFront, neighboursOf } from '../core/facing.ts';
import { WAS_ATTACKED, WAS_FIRED_ON, type Attack, type Situation } from '../core/state.ts';
import { goodOrderCavalry } from './reactions.ts';

/** The two sides of a shock as 8.3 weighs them. */
export interface Weighing {
  readonly attack: number;
  /** Support included. */
  readonly defence: number;
  readonly support: readonly Unit[];
  /** Every modifier that counts; the ratio always does. */
  readonly modifiers: readonly Modifier[];
  readonly modifier: number;
}

export interface ShockOdds extends Weighing {
  readonly chances: Record<ShockResult, number>;
}

function strengthOf(s: Situation, units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + ratingsOf(s, unit).strength, 0);
}

/** The unrouted troops in the hex; with none, the unrouted guns; with none of those, the routed units. */
function defendersWhoCount(s: Situation, target: Hex): { units: Unit[]; strength: number } {
  const all = unitsIn(s.position, target);
  const standing = all.filter((unit) => isStanding(s, unit));
  const troops = standing.filter((unit) => isTroops(s, unit));
  if (troops.length > 0) return { units: troops, strength: strengthOf(s, troops) };
  if (standing.length > 0) return { units: standing, strength: s.battle.charts.shock.gunsStrength };
  return { units: all, strength: strengthOf(s, all) };
}

function supportAgainst(s: Situation, { kind, side, target, attackers }: Attack): Unit[] {
  if (kind !== 'shock') return [];
  const { battle, position, play } = s;
  const isBusy = (unit: Unit): boolean =>
    ((play.activation?.marks[unit] ?? 0) & (WAS_ATTACKED | WAS_FIRED_ON)) !== 0;
  const support: Unit[] = [];
  for (const hex of neighboursOf(battle, target)) {
    if (!isHeldBy(position, hex, enemyOf(side))) continue;
    if (!attackers.some((unit) => battle.grid.distance(position.hex[unit], hex) === 1)) continue;
    for (const unit of unitsIn(position, hex)) {
      if (isTroops(s, unit) && isStanding(s, unit) && !isBusy(unit)) support.push(unit);
    }
  }
  return support;
}

export function ratioModifier({ shock }: Charts, attack: number, defence: number): number {
  return (
    shock.ratios.find((ratio) => attack * ratio.defence >= defence * ratio.attack)?.modifier ??
    shock.worstRatio
  );
}

function bestChargeBonus({ battle }: Situation, units: readonly Unit[]): number {
  const { heavy, light } = battle.charts.charge;
  if (units.length === 0) return 0;
  return Math.max(...units.map((unit) => (battle.units[unit].type === 'heavy-cavalry' ? heavy : light)));
}

function tallyFormation(s: Situation, attack: Attack, square: boolean, list: Modifier[]): void {
  const { shock } = s.battle.charts;
  const { target, attackers } = attack;
  const inFront = attackers.filter((unit) => square || isInFront(s, target, s.position.hex[unit])).length;
  if (inFront === 0) tally(list, 'rear', shock.rear);
  else if (inFront < attackers.length) tally(list, 'frontAndRear', shock.frontAndRear);
  if (square) {
    const allCavalry = attackers.every((unit) => s.battle.units[unit].arm === CAVALRY);
    tally(list, 'square', allCavalry ? shock.cavalryOnSquare : shock.othersOnSquare);
  } else tally(list, 'charge', bestChargeBonus(s, attack.chargers));
  if (attack.counterCharged) tally(list, 'counterCharge', -bestChargeBonus(s, goodOrderCavalry(s, target)));
}

function tallyGround({ battle, position }: Situation, { target, attackers }: Attack, list: Modifier[]): void {
  const { charts, ground, grid } = battle;
  const hexes = attackers.map((unit) => position.hex[unit]);
  const crossings = hexes.map((hex) => ground.hexside[hex * 6 + grid.direction(hex, target)]);
  const climb = Math.min(...hexes.map((hex) => ground.level[target] - ground.level[hex]));
  if (hexes.every((hex) => ground.effects[hex].allRound))
    tally(list, 'fromVillage', charts.shock.fromVillage);
  tally(list, 'terrain', ground.effects[target].shock);
  if (crossings.every((kind) => kind !== null)) {
    tally(list, 'hexside', Math.max(...crossings.map((kind) => charts.hexsides[kind].shock)));
  }
  if (climb > 0) tally(list, 'slope', climb * charts.slope.shock);
}

/** 8.3. Pass `square` to see what forming one, or not, would change. */
export function weigh(s: Situation, attack: Attack, square = hasSquare(s, attack.target)): Weighing {
  const defenders = defendersWhoCount(s, attack.target);
  const support = supportAgainst(s, attack);
  const strength = strengthOf(s, attack.attackers);
  const defence = defenders.strength + strengthOf(s, support);
  const modifiers: Modifier[] = [
    { reason: 'ratio', value: ratioModifier(s.battle.charts, strength, defence) },
  ];
  tally(
    modifiers,
    'cohesion',
    bestRating(s, attack.attackers, 'cohesion') - bestRating(s, defenders.units, 'cohesion'),
  );
  tallyFormation(s, attack, square, modifiers);
  tallyGround(s, attack, modifiers);
  const modifier = modifiers.reduce((sum, { value }) => sum + value, 0);
  return { attack: strength, defence, support, modifiers, modifier };
}

export function shockResult({ shock: { bands } }: Charts, total: number): ShockResult {
  if (total >= bands.breakthrough) return 'breakthrough';
  return total >= bands.success ? 'success' : total >= bands.repulse ? 'repulse' : 'defeat';
}

export function shockOdds(s: Situation, attack: Attack, square?: boolean): ShockOdds {
  const weighing = weigh(s, attack, square);
  const chances = chancesOf(SHOCK_RESULTS, weighing.modifier, (total) => shockResult(s.battle.charts, total));
  return { ...weighing, chances };
}
