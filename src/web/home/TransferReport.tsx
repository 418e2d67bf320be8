import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import type { TransferResult } from '../storage/everything/everything.ts';
import { MAX_MEGABYTES } from '../storage/everything/format.ts';
import { isCarried, ITEM_KINDS, type ItemReport } from '../storage/everything/report.ts';

interface Props {
  readonly report: TransferResult;
  /** Imports the seats that came from another address. Null if this host has no online games. */
  readonly onAdopt: (() => void) | null;
}

/** Keeps an element on screen while the lists above it fill, until the user acts. Returns a function that stops it. */
function keepOnScreen(element: HTMLElement): () => void {
  const growth = new ResizeObserver(() => element.scrollIntoView({ block: 'nearest' }));
  const listening = new AbortController();
  const stop = (): void => {
    growth.disconnect();
    listening.abort();
  };
  growth.observe(element.closest('main')!);
  for (const event of ['pointerdown', 'keydown', 'wheel']) addEventListener(event, stop, listening);
  return stop;
}

/** Counts the items exported or imported, and explains each one that was left out or added as a copy. */
export function TransferReport({ report, onAdopt }: Props): JSX.Element {
  const { t, language } = useText();
  const { way, file, lines, blocked, address = '' } = report;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepOnScreen(element.current!), [report]);
  const counted = (among: readonly ItemReport[]): string =>
    new Intl.ListFormat(language).format(
      ITEM_KINDS.flatMap((kind) => {
        const count = among.filter((line) => line.kind === kind).length;
        return count > 0 ? t(`app.transfer.count.${kind}`, { count }) : [];
      }),
    );
  const carried = counted(lines.filter(isCarried));
  const same = counted(lines.filter(({ outcome }) => outcome === 'same'));

  return (
    <div class="transfer-report" ref={element} data-way={way}>
      <p>
        <strong>{t(`app.transfer.${way}`, { file, things: carried || t('app.transfer.nothing') })}</strong>
      </p>
      {same && <p>{t('app.transfer.same', { things: same })}</p>}
      {blocked && <p class="alert">{t('app.transfer.blocked')}</p>}
      <ul>
        {lines.map(({ kind, name, outcome, link }, index) =>
          outcome === 'exported' || outcome === 'added' || outcome === 'same' ? null : (
            <li key={index} data-kind={kind} data-outcome={outcome}>
              <b>
                {t(`app.transfer.kind.${kind}`)} <bdi>{name}</bdi>
              </b>
              <br />
              {t(`app.transfer.outcome.${outcome}`, { address, megabytes: MAX_MEGABYTES })}{' '}
              {link && (
                <a href={link} target="_blank" rel="noreferrer">
                  {t('app.transfer.openSeat')}
                </a>
              )}
            </li>
          ),
        )}
      </ul>
      {onAdopt && lines.some(({ outcome }) => outcome === 'otherAddress') && (
        <>
          <p>{t('app.transfer.sameServer')}</p>
          <button data-control="adopt-seats" onClick={onAdopt}>
            {t('app.transfer.adoptSeats')}
          </button>
        </>
      )}
    </div>
  );
}
