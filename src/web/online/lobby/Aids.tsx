import type { JSX } from 'preact';
import { AIDS, type Aids } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';

/** The choice, by whoever creates a game, of the help that both players may use. */
export function AidChoice({ aids, onChange }: { aids: Aids; onChange: (aids: Aids) => void }): JSX.Element {
  const { t } = useText();
  return (
    <fieldset class="aid-choice">
      <legend>{t('app.online.aids.choose')}</legend>
      {AIDS.map((aid) => (
        <label key={aid}>
          <input
            type="checkbox"
            name={aid}
            checked={aids[aid]}
            onChange={(event) => onChange({ ...aids, [aid]: event.currentTarget.checked })}
          />
          <span>
            {t(`app.online.aids.name.${aid}`)}{' '}
            <small class="quiet">{t(`app.online.aids.about.${aid}`)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function AgreedAids({ aids }: { aids: Aids }): JSX.Element {
  const { t } = useText();
  return (
    <ul class="agreed-aids" aria-label={t('app.online.aids.choose')}>
      {AIDS.map((aid) => (
        <li key={aid} data-aid={aid} data-allowed={aids[aid]}>
          <strong>
            {t(aids[aid] ? 'app.online.aids.allowed' : 'app.online.aids.barred', {
              aid: t(`app.online.aids.name.${aid}`),
            })}
          </strong>{' '}
          <small class="quiet">{t(`app.online.aids.about.${aid}`)}</small>
        </li>
      ))}
    </ul>
  );
}
