import isEqual from 'fast-deep-equal';
import { withEdition } from './editions.ts';
import { spelledOut } from './profile.ts';
import { hasFormerCohesion, withFormerCohesion } from './revisions.ts';
import { resolvedCharts } from './rules.ts';
import type { BattleData } from './schema/battle.ts';
import { fold } from './spelling.ts';
import type { Standing } from './vocabulary.ts';

/**
 * The standing of the value at a dotted path in the battle's data, where an item of a list goes by its id:
 * `charts.shock.rear`, `units.<id>.goodOrder.strength`. The longest pattern that matches decides, `*` standing
 * for any one key. A value that no pattern claims is reconstructed, so none passes for printed by omission.
 */
export function standingOf(data: BattleData, path: string): Standing {
  const keys = path.split('.');
  let standing: Standing = 'reconstructed';
  let longest = 0;
  for (const [pattern, claimed] of Object.entries(data.standings)) {
    const parts = pattern.split('.');
    const matches = parts.length <= keys.length && parts.every((part, i) => part === '*' || part === keys[i]);
    if (matches && parts.length >= longest) {
      standing = claimed;
      longest = parts.length;
    }
  }
  return standing;
}

/** The value at a path as `standingOf` reads it: an item of a list goes by its id, or else its index. */
export function valueNamed(data: BattleData, path: string): unknown {
  return path.split('.').reduce<unknown>((parent, key) => {
    const named = Array.isArray(parent) && (parent as { id?: string }[]).find(({ id }) => id === key);
    return named || (parent as Record<string, unknown> | undefined)?.[key];
  }, data);
}

/** Whether a name speaks of the standard battle, however it is spelled. */
export function namesStandard(standard: BattleData, name: string): boolean {
  return fold(name).includes(fold(standard.id));
}

/**
 * Whether a battle is a copy of the standard one: it goes by its id and its name, or has most of its units or of its
 * terrain. So a copy stays one under any name.
 */
export function isDerived(standard: BattleData, data: BattleData): boolean {
  const units = (each: BattleData): string[] => each.units.map(({ id }) => id);
  const terrain = ({ map }: BattleData): string[] =>
    Object.entries(map.terrain).flatMap(([kind, hexes]) => hexes.map((hex) => kind + hex));
  const sharesMost = (keysOf: typeof units, among: (a: number, b: number) => number): boolean => {
    const [known, own] = [new Set(keysOf(standard)), keysOf(data)];
    return 2 * own.filter((key) => known.has(key)).length > among(known.size, own.length);
  };
  const isNamesake = data.id.startsWith(standard.id) && namesStandard(standard, data.name);
  // A few hexes may match by chance; a few ids do not.
  return isNamesake || sharesMost(units, Math.min) || sharesMost(terrain, Math.max);
}

function withProfiles(data: BattleData): BattleData {
  return { ...data, specialMarkers: data.specialMarkers.map(spelledOut) };
}

/** Whether a value is as the standard battle's first edition had it, whether written out or not. */
function isOfFirstEdition(standard: BattleData, data: BattleData, path: string): boolean {
  const agree = (a: BattleData, b: BattleData): boolean => isEqual(valueNamed(a, path), valueNamed(b, path));
  const resolved = (each: BattleData): BattleData => ({ ...each, charts: resolvedCharts(each.charts) });
  if (path.startsWith('units.')) return hasFormerCohesion(data) && agree(withFormerCohesion(standard), data);
  const first = withEdition(standard, 'first');
  return path.startsWith('charts.') && (agree(first, data) || agree(resolved(first), resolved(data)));
}

/**
 * The standing to show. Anyone can edit `standings`, so one holds only where the standard battle has the same
 * standing and the same value. A value of the first edition is reconstructed, not edited. Nothing of another battle
 * is printed, even where it happens to agree.
 */
export function shownStandingOf(standard: BattleData, data: BattleData, path: string): Standing | 'edited' {
  if (!isEqual(valueNamed(withProfiles(standard), path), valueNamed(withProfiles(data), path)))
    return isDerived(standard, data) && !isOfFirstEdition(standard, data, path) ? 'edited' : 'reconstructed';
  const claimed = standingOf(data, path);
  const holds =
    claimed === standingOf(standard, path) && (claimed !== 'printed' || isDerived(standard, data));
  return holds ? claimed : 'reconstructed';
}
