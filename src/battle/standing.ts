import type { BattleData } from './schema/battle.ts';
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
