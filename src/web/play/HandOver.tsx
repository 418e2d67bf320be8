import type { JSX } from 'preact';
import { SIDE_NAMES, type Side } from '../../battle/index.ts';
import { useText } from '../kit/language.tsx';

/** Asks two people at one screen to change places before a side's secret orders. */
export function HandOver({ side, onReady }: { side: Side; onReady: () => void }): JSX.Element {
  const { t } = useText();
  const name = SIDE_NAMES[side];
  return (
    <div class="veil">
      <section class="card hand-over" data-side={name}>
        <h2>{t(`app.handOver.title.${name}`)}</h2>
        <p>{t('app.handOver.why')}</p>
        <button class="primary" aria-keyshortcuts="a" onClick={onReady}>
          {t(`app.handOver.ready.${name}`)}
        </button>
      </section>
    </div>
  );
}
