import type { JSX } from 'preact';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { declineOffer, isOffered } from '../../storage/battles/edition-offer.ts';
import type { Editing } from '../common/editing.ts';
import { useRedraw } from '../common/use-redraw.ts';
import './rules.css';
import { takeEdition } from './take-edition.ts';

/** Above the pages of a first-edition battle, until its owner has answered. */
export function EditionNotice({ editing }: { editing: Editing }): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const redraw = useRedraw();
  if (!isOffered(editing.data)) return null;
  const decline = (): void => {
    promptChanged();
    declineOffer(editing.data.id);
    redraw();
  };
  return (
    <div class="edition-offer" data-offer="edition">
      <p>
        {t('app.editor.edition.isFirst')} {t('app.editor.edition.offer')}
      </p>
      <button class="primary" data-control="take-second" onClick={() => takeEdition(text, editing, 'second')}>
        {t('app.editor.edition.take.second')}
      </button>
      <button data-control="compare-editions" onClick={() => editing.jumpTo({ path: ['charts', 'rules'] })}>
        {t('app.editor.edition.compare')}
      </button>
      <button data-control="keep-first" onClick={decline}>
        {t('app.editor.edition.decline')}
      </button>
    </div>
  );
}
