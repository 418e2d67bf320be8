import type { JSX, TargetedSubmitEvent } from 'preact';
import type { BlankBattle } from '../../battle/blank.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useText } from '../kit/language.tsx';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const USUAL = { rows: 14, columns: 12, turns: 6, hour: 12 };

interface Props {
  readonly onStart: (wanted: BlankBattle) => void;
  readonly onClose: () => void;
}

/** Asks the little that an empty battle needs. */
export function NewBattle({ onStart, onClose }: Props): JSX.Element {
  const { t } = useText();
  const start = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [rows, columns, turns, turnOneHour] = Object.keys(USUAL).map((name) => Number(form.get(name)));
    onStart({ name: (form.get('battle-name') as string).trim(), rows, columns, turns, turnOneHour });
  };
  const figure = (name: 'rows' | 'columns' | 'turns'): JSX.Element => (
    <label>
      <span>{t(`app.editor.blank.${name}`)}</span>
      <input type="number" name={name} required min={1} max={99} defaultValue={USUAL[name]} />
    </label>
  );
  return (
    <Dialog name="new-battle" title={t('app.editor.blank.title')} onClose={onClose}>
      <form onSubmit={start}>
        <label>
          <span>{t('app.editor.blank.name')}</span>
          <input
            name="battle-name"
            required
            autofocus
            autocomplete="off"
            maxLength={200}
            pattern=".*[^ ].*"
          />
        </label>
        {figure('rows')}
        {figure('columns')}
        {figure('turns')}
        <label>
          <span>{t('app.editor.blank.hour')}</span>
          <select name="hour">
            {HOURS.map((hour) => (
              <option value={hour} selected={hour === USUAL.hour}>
                {t('terms.hour', { hour })}
              </option>
            ))}
          </select>
        </label>
        <p class="quiet">{t('app.editor.blank.hint')}</p>
        <button class="primary" data-control="create-battle">
          {t('app.editor.blank.create')}
        </button>
      </form>
    </Dialog>
  );
}
