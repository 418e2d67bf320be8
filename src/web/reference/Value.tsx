import isEqual from 'fast-deep-equal';
import type { JSX } from 'preact';
import {
  standardBattle,
  standingOf,
  type Battle,
  type BattleData,
  type Standing,
} from '../../battle/index.ts';
import { signed } from '../../text/index.ts';
import { useText } from '../language.tsx';

/** The value at a path as `standingOf` reads it: an item of a list goes by its id, or else its place. */
function valueAt(data: unknown, path: string): unknown {
  return path.split('.').reduce((parent, key) => {
    const named = Array.isArray(parent) && (parent as { id?: string }[]).find(({ id }) => id === key);
    return named || (parent as Record<string, unknown> | undefined)?.[key];
  }, data);
}

let standard: BattleData | undefined;

/** The standard battle, if this one is that or a copy of it. */
function originalOf({ data }: Battle): BattleData | null {
  standard ??= standardBattle().data;
  return data.id.startsWith(standard.id) ? standard : null;
}

export function isEdited(battle: Battle): boolean {
  const original = originalOf(battle);
  return original !== null && !isEqual(original, battle.data);
}

/** A copy inherits the standings, but a value that its author changed is neither the printed one nor ours. */
function markOf(battle: Battle, path: string): Standing | 'edited' {
  const original = originalOf(battle);
  const isKept = !original || isEqual(valueAt(original, path), valueAt(battle.data, path));
  return isKept ? standingOf(battle.data, path) : 'edited';
}

export function StandingMark({ standing }: { standing: Standing | 'edited' }): JSX.Element {
  const word = useText().t(standing === 'edited' ? 'app.editor.edited' : `terms.standing.${standing}`);
  return (
    <abbr class="standing" data-standing={standing} title={word}>
      {word[0]}
    </abbr>
  );
}

export interface ValueProps {
  readonly battle: Battle;
  readonly path: string;
  /** It is added to a roll or a cost, and so shows its sign. */
  readonly adds?: boolean;
  /** Wording to show in its place. */
  readonly children?: string;
}

/** A value of the battle's data, with its standing. */
export function Value({ battle, path, adds, children }: ValueProps): JSX.Element {
  const { t, language } = useText();
  const worded = (): string => {
    const value = valueAt(battle.data, path);
    if (typeof value === 'boolean') return t(value ? 'app.reference.yes' : 'app.reference.no');
    if (typeof value !== 'number') return value === null ? t('app.reference.barred') : '—';
    return adds && value !== 0 ? signed(value) : value.toLocaleString(language);
  };
  return (
    <span class="value">
      {children ?? worded()}
      <StandingMark standing={markOf(battle, path)} />
    </span>
  );
}
