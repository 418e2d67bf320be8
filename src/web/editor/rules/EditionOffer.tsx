import type { JSX } from 'preact';
import { promptChanged } from '../../double-click.ts';
import { useText } from '../../language.tsx';
import type { Bench } from '../bench.ts';
import { declineOffer, isOffered } from '../storage/offer.ts';
import { useRedraw } from '../use-redraw.ts';
import './rules.css';
import { takeEdition } from './take-edition.ts';

/** Above the pages of a first-edition battle, until its owner has answered. */
export function EditionOffer({ bench }: { bench: Bench }): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const redraw = useRedraw();
  if (!isOffered(bench.data)) return null;
  const decline = (): void => {
    promptChanged();
    declineOffer(bench.data.id);
    redraw();
  };
  return (
    <div class="edition-offer" data-offer="edition">
      <p>
        {t('app.editor.edition.isFirst')} {t('app.editor.edition.offer')}
      </p>
      <button class="primary" data-control="take-second" onClick={() => takeEdition(text, bench, 'second')}>
        {t('app.editor.edition.take.second')}
      </button>
      <button data-control="compare-editions" onClick={() => bench.seek({ path: ['charts', 'rules'] })}>
        {t('app.editor.edition.compare')}
      </button>
      <button data-control="keep-first" onClick={decline}>
        {t('app.editor.edition.decline')}
      </button>
    </div>
  );
}
