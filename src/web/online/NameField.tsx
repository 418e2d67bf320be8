import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../table/index.ts';
import { useText } from '../language.tsx';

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
