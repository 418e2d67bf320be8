import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';
import { useTyped } from '../../kit/use-typed.ts';
import { lastName } from '../../storage/seats/held-seats.ts';

/** The name being typed, or else the last one used. Setting null discards what was typed. */
export function useName(): [string, (typed: string | null) => void] {
  const [typed, setTyped] = useTyped('name');
  return [typed ?? lastName(), setTyped];
}

export function NameField({
  name,
  onChange,
}: {
  name: string;
  onChange: (name: string) => void;
}): JSX.Element {
  const { t } = useText();
  return (
    <label>
      <span>{t('app.online.name')}</span>
      <input
        name="name"
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
