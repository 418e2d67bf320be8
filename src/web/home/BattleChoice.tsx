import type { JSX } from 'preact';
import { editorAddressOf } from '../kit/address.ts';
import { useText } from '../kit/language.tsx';
import { isOffered } from '../storage/battles/edition-offer.ts';
import { readPending } from '../storage/battles/pending.ts';
import './battle-choice.css';
import type { ChosenBattle } from './use-chosen-battle.ts';

/** On the home screen: the standard battle or an edited one, and the way into the editor. */
export function BattleChoice({
  choice: { id, battle, faulty, mine, choose },
}: {
  choice: ChosenBattle;
}): JSX.Element {
  const { t } = useText();
  return (
    <div class="battle-choice">
      <label>
        <span>{t('app.editor.choice.battle')}</span>
        <select data-control="battle" value={id} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">{t('app.editor.choice.standard')}</option>
          {mine.map((listed) => (
            <option key={listed.id} value={listed.id}>
              {listed.name ?? t('app.editor.myBattles.damaged')}
            </option>
          ))}
        </select>
      </label>
      <a class="button" data-open="editor" href={editorAddressOf(null)}>
        {t('app.editor.title')}
      </a>
      {faulty && (
        <p class="alert" role="alert">
          {t('app.editor.choice.faulty')} <a href={editorAddressOf(id)}>{t('app.editor.choice.mend')}</a>
        </p>
      )}
      {!faulty && readPending(id).length > 0 && (
        <p class="alert">
          {t('app.editor.choice.pending')} <a href={editorAddressOf(id)}>{t('app.editor.choice.finish')}</a>
        </p>
      )}
      {battle && isOffered(battle.data) && (
        <p class="quiet" data-offer="edition">
          {t('app.editor.edition.isFirst')}{' '}
          <a href={editorAddressOf(id)}>{t('app.editor.edition.inEditor')}</a>
        </p>
      )}
    </div>
  );
}
