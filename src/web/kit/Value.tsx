import type { JSX } from 'preact';
import {
  isEditedCopy,
  shownStandingOf,
  standardBattle,
  valueNamed,
  type Battle,
  type BattleData,
  type Standing,
} from '../../battle/index.ts';
import { signed, type Text } from '../../text/index.ts';
import { useText } from './language.tsx';
import './value.css';

/**
 * The mark for the parent system is the initial of Triumph & Glory: its own word's initial is taken by another
 * standing.
 */
const PARENT_LETTER = 'T';

let standard: Battle | undefined;

export function theStandardBattle(): Battle {
  return (standard ??= standardBattle());
}

function standardData(): BattleData {
  return theStandardBattle().data;
}

export function isEdited({ data }: Battle): boolean {
  return isEditedCopy(standardData(), data);
}

export function describeStanding({ t }: Text, standing: Standing | 'edited'): string {
  return t(standing === 'edited' ? 'app.editor.edited' : `terms.standing.${standing}`);
}

export function explainStanding({ t }: Text, standing: Standing | 'edited'): string {
  return t(standing === 'edited' ? 'app.editor.editedKey' : `app.reference.standing.${standing}`);
}

export function StandingMark({ standing }: { standing: Standing | 'edited' }): JSX.Element {
  const word = describeStanding(useText(), standing);
  return (
    <abbr class="standing" data-standing={standing} title={word}>
      {standing === 'parent' ? PARENT_LETTER : word[0]}
    </abbr>
  );
}

interface ValueProps {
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
    const value = valueNamed(battle.data, path);
    if (typeof value === 'boolean') return t(value ? 'app.reference.yes' : 'app.reference.no');
    if (typeof value !== 'number') return value === null ? t('app.reference.barred') : '—';
    return adds && value !== 0 ? signed(value) : value.toLocaleString(language);
  };
  return (
    <span class="value">
      {children ?? worded()}
      <StandingMark standing={shownStandingOf(standardData(), battle.data, path)} />
    </span>
  );
}
