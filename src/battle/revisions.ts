import former from '../../battles/former-cohesion.json' with { type: 'json' };
import type { UnitData } from './schema/armies.ts';
import type { BattleData } from './schema/battle.ts';

// The second edition of the standard battle also revised the cohesion of some counters. A user's copy made before then
// still has the former values, which must not be taken for the user's own edits.

interface Cohesion {
  readonly goodOrder: number;
  readonly disordered: number;
}

const FORMER: ReadonlyMap<string, Cohesion> = new Map(Object.entries(former));

function cohesionOf({ goodOrder, disordered }: UnitData): Cohesion {
  return { goodOrder: goodOrder.cohesion, disordered: disordered.cohesion };
}

function withCohesion(data: BattleData, given: (unit: UnitData) => Cohesion | undefined): BattleData {
  const units = data.units.map((unit) => {
    const cohesion = given(unit);
    if (!cohesion) return unit;
    const goodOrder = { ...unit.goodOrder, cohesion: cohesion.goodOrder };
    return { ...unit, goodOrder, disordered: { ...unit.disordered, cohesion: cohesion.disordered } };
  });
  return { ...data, units };
}

function isUnrevised(unit: UnitData): boolean {
  const cohesion = FORMER.get(unit.id);
  return cohesion?.goodOrder === unit.goodOrder.cohesion && cohesion.disordered === unit.disordered.cohesion;
}

/** Whether a battle was copied before the revision: most of those counters are as they were then. */
export function hasFormerCohesion({ units }: BattleData): boolean {
  return 2 * units.filter(isUnrevised).length > units.filter(({ id }) => FORMER.has(id)).length;
}

/** The standard battle with its counters as they were. */
export function withFormerCohesion(standard: BattleData): BattleData {
  return withCohesion(standard, ({ id }) => FORMER.get(id));
}

/** An older copy, with the revised cohesion on each counter whose cohesion the user has not edited. */
export function withRevisedCohesion(standard: BattleData, data: BattleData): BattleData {
  if (!hasFormerCohesion(data)) return data;
  return withCohesion(data, (unit) => {
    const revised = isUnrevised(unit) ? standard.units.find(({ id }) => id === unit.id) : undefined;
    return revised && cohesionOf(revised);
  });
}
