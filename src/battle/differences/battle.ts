import isEqual from 'fast-deep-equal';
import { spelledOut } from '../profile.ts';
import { hasFormerCohesion, withFormerCohesion } from '../revisions.ts';
import type { BattleData } from '../schema/battle.ts';
import type { ScenarioData } from '../schema/scenario.ts';
import { isDerived } from '../standing.ts';
import { compareBriefings, isOfBriefings } from './briefings.ts';
import { compareCharts, withSeriesCharts } from './charts.ts';
import { compare, keyed, type Difference, type Keyed, type Part, type DifferenceSite } from './compare.ts';
import { compareMaps } from './map.ts';

/** The order of a list decides which marker a draw gives, and how rosters read. */
function compareOrder(
  site: DifferenceSite,
  from: readonly { id: string }[],
  to: readonly { id: string }[],
): Difference[] {
  const [before, after] = [from, to].map((list) => new Set(list.map(({ id }) => id)));
  const isSame = isEqual(
    [...before].filter((id) => after.has(id)),
    [...after].filter((id) => before.has(id)),
  );
  return isSame ? [] : [{ ...site, change: 'reordered' }];
}

/**
 * A scenario with each counter, marker and objective under its own key, so that the order and grouping of its lists
 * do not count.
 */
function keyedScenario(scenario: ScenarioData, names: ReadonlyMap<string, string>): object {
  const { setup, arrivals, markersFromTurn, reserves, specialMarkers, victory, ...rest } = scenario;
  const byId = (entries: [string, unknown][]): Keyed =>
    keyed(entries, ([id, value]) => [id, names.get(id) ?? id, value]);
  return {
    ...rest,
    id: undefined,
    setup: byId(Object.entries(setup)),
    arrivals: byId(
      arrivals.flatMap(({ counters, ...when }) => counters.map((id): [string, unknown] => [id, when])),
    ),
    markersFromTurn: byId(Object.entries(markersFromTurn)),
    reserves: byId(Object.entries(reserves)),
    specialMarkers: byId(specialMarkers.map(({ marker, ...terms }) => [marker, terms])),
    victory: { ...victory, objectives: keyed(victory.objectives, ({ hex, ...worth }) => [hex, hex, worth]) },
  };
}

/**
 * Spells out the profile of each marker that both battles have, so that effects are compared. `kind` counts only if
 * both give one.
 */
function byEffect(data: BattleData, against: BattleData): BattleData {
  const specialMarkers = data.specialMarkers.map((marker) => {
    const twin = against.specialMarkers.find(({ id }) => id === marker.id);
    return twin ? { ...spelledOut(marker), kind: twin.kind && marker.kind } : marker;
  });
  return { ...data, specialMarkers };
}

/**
 * The standard battle to compare a copy with. For a copy of the first edition, it has that edition's cohesion
 * ratings, which are no edits.
 */
export function withCountersFor(standard: BattleData, copy: BattleData): BattleData {
  const isOlder =
    hasFormerCohesion(copy) && compareCharts(standard, copy).some(({ change }) => change === 'edition');
  return isOlder ? withFormerCohesion(standard) : standard;
}

/**
 * Whether a standard scenario is newer than the copy. Each added one came with an entry in `standings`, which an
 * older copy lacks.
 */
function isLater(standard: BattleData, copy: BattleData, scenario: string): boolean {
  const claim = `scenarios.${scenario}`;
  return Object.hasOwn(standard.standings, claim) && !Object.hasOwn(copy.standings, claim);
}

/** Only the charts of a battle that is no copy have anything to be compared with. */
function differencesOfAnother(standard: BattleData, other: BattleData): Difference[] {
  return [
    { part: 'origin', change: 'another', path: [], where: [], to: other.name },
    ...compareCharts(withSeriesCharts(standard, other), other),
  ];
}

/** All that sets a battle apart from the standard one, in the order of `PARTS`. */
export function differencesOf(latest: BattleData, other: BattleData): Difference[] {
  if (!isDerived(latest, other)) return differencesOfAnother(latest, other);
  const standard = withCountersFor(latest, other);
  const [fromNames, toNames] = [standard, other].map(namesIn);
  const names = new Map([...toNames, ...fromNames]);
  const list = (
    part: Part,
    key: 'units' | 'formations' | 'divisions' | 'commanders' | 'specialMarkers',
  ): Difference[] => {
    const site = { part, path: [key], where: [key] };
    const [from, to] = [byEffect(standard, other), byEffect(other, standard)].map((data) =>
      keyed<{ id: string; name: string }>(data[key], ({ id, ...item }) => [
        id,
        key === 'units' ? names.get(id)! : item.name,
        item,
      ]),
    );
    const where = key === 'divisions' ? site.where : [];
    return [...compare({ ...site, where }, from, to), ...compareOrder(site, standard[key], other[key])];
  };
  const heading = ({ id, name, turnOneHour, sides, standings }: BattleData): object => ({
    id,
    name,
    turnOneHour,
    sides,
    standings: keyed(Object.entries(standings), ([pattern, standing]) => [pattern, pattern, standing]),
  });
  // An older copy lacks the standings that were added since, which is no edit.
  const claiming = { ...other, standings: { ...standard.standings, ...other.standings } };
  const scenarios = [...new Set([...standard.scenarios, ...other.scenarios].map(({ id }) => id))].flatMap(
    (id): Difference[] => {
      const site: DifferenceSite = { part: 'scenarios', path: ['scenarios', id], where: [{ name: id }] };
      const [from, to] = [standard, other].map((data) =>
        data.scenarios.find((scenario) => scenario.id === id),
      );
      if (!to) return isLater(standard, other, id) ? [] : [{ ...site, change: 'removed' }];
      if (from) return compare(site, keyedScenario(from, names), keyedScenario(to, names));
      const terms = compare(site, { victory: {} }, keyedScenario(to, names));
      return [{ ...site, change: 'added' }, ...terms.filter((term) => !isEqual(term.to, []))];
    },
  );
  return [
    ...compare({ part: 'battle', path: [], where: [] }, heading(standard), heading(claiming)),
    ...compareBriefings(standard, other),
    ...compareMaps(standard.map, other.map),
    ...list('units', 'units'),
    ...list('formations', 'formations'),
    ...list('formations', 'divisions'),
    ...list('commanders', 'commanders'),
    ...list('markers', 'specialMarkers'),
    ...compareCharts(standard, other),
    ...scenarios,
  ];
}

/** Whether its owner has changed a copy of the standard battle, other than in its edition or its briefings. */
export function isEditedCopy(standard: BattleData, data: BattleData): boolean {
  const isEdit = (difference: Difference): boolean =>
    difference.change !== 'edition' && !isOfBriefings(difference);
  return isDerived(standard, data) && differencesOf(standard, data).some(isEdit);
}

/** Two formations may each have a "1er ligne", so a unit's name comes with its formation's. */
function namesIn({ units, formations, commanders, specialMarkers }: BattleData): Map<string, string> {
  const names = new Map([...specialMarkers, ...formations].map(({ id, name }) => [id, name]));
  return new Map([
    ...names,
    ...commanders.map(({ id, name }) => [id, name] as const),
    ...units.map(
      ({ id, name, formation }) => [id, `${name} (${names.get(formation) ?? formation})`] as const,
    ),
  ]);
}
