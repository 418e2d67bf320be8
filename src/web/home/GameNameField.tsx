import type { JSX } from 'preact';
import { MAX_GAME_NAME_LENGTH } from '../../table/index.ts';
import { useText } from '../kit/language.tsx';

interface Props {
  readonly name: string;
  readonly onChange: (name: string) => void;
}

export function GameNameField({ name, onChange }: Props): JSX.Element {
  const { t } = useText();
  return (
    <label class="game-name">
      <span>
        {t('app.home.name')} <small>{t('app.home.nameLimit', { most: MAX_GAME_NAME_LENGTH })}</small>
      </span>
      <input
        name="game-name"
        maxLength={MAX_GAME_NAME_LENGTH}
        autocomplete="off"
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
