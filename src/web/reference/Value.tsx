import type { JSX } from 'preact';
import { standingOf, type Battle, type Standing } from '../../battle/index.ts';
import { signed } from '../../text/index.ts';
import { useText } from '../language.tsx';

/** The value at a path as `standingOf` reads it: an item of a list goes by its id, or else its place. */
function valueAt(data: unknown, path: string): unknown {
  return path.split('.').reduce((parent, key) => {
    const named = Array.isArray(parent) && (parent as { id?: string }[]).find(({ id }) => id === key);
    return named || (parent as Record<string, unknown>)[key];
  }, data);
}

export function StandingMark({ standing }: { standing: Standing }): JSX.Element {
  const word = useText().t(`terms.standing.${standing}`);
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
      <StandingMark standing={standingOf(battle.data, path)} />
    </span>
  );
}
