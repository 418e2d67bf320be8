import type { JSX } from 'preact';
import { ZoomSteps } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { useMenu } from '../../kit/use-menu.ts';
import { OVERLAY_KEYS, OVERLAYS, type Overlay } from './overlays.ts';

const ICONS: Record<Overlay, string> = {
  sight: 'M-8 0Q0-9 8 0Q0 9-8 0ZM-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0',
  zones: 'M0-8L7-4V4L0 8L-7 4V-4ZM-7 3L3-6M-3 6L7-3',
  groups: 'M-8 2h5v5h-5zM-2.5-8h5v5h-5zM3 2h5v5h-5zM-4.5 2L-1.5-3M4.5 2L1.5-3',
  command: 'M-2 4V-5L4-3L-2-1M-8 3a8 4 0 0 0 16 0',
  numbers: 'M-2-7L-4 7M4-7L2 7M-6-2.5H7M-7 2.5H6',
  bare: 'M-6-6H6V6H-6ZM-8 8L8-8',
};

interface Props {
  readonly on: readonly Overlay[];
  readonly onToggle: (overlay: Overlay) => void;
  readonly onKeys: () => void;
}

/** The overlays' switches. Unfolded, they give their names; a phone has room only for the fold. */
export function OverlayBar({ on, onToggle, onKeys }: Props): JSX.Element {
  const { t } = useText();
  const { unfolded, setUnfolded, holder } = useMenu<HTMLDivElement>();
  return (
    <div class="overlay-bar" ref={holder} role="group" aria-label={t('app.overlay.title')}>
      <button
        class="fold"
        aria-expanded={unfolded}
        title={t('app.overlay.title')}
        aria-label={t('app.overlay.title')}
        onClick={() => setUnfolded(!unfolded)}
      >
        <svg viewBox="-10 -10 20 20" aria-hidden="true">
          <path d="M0-7L8-3L0 1L-8-3ZM-8 1L0 5L8 1M-8 5L0 9L8 5" />
        </svg>
      </button>
      <div class="overlay-list">
        {OVERLAYS.map((overlay) => (
          <button
            key={overlay}
            data-overlay-switch={overlay}
            aria-pressed={on.includes(overlay)}
            aria-keyshortcuts={OVERLAY_KEYS[overlay]}
            title={`${t(`app.overlay.name.${overlay}`)} (${OVERLAY_KEYS[overlay].toUpperCase()})`}
            onClick={() => onToggle(overlay)}
          >
            <svg viewBox="-10 -10 20 20" aria-hidden="true">
              <path d={ICONS[overlay]} />
            </svg>
            <span>{t(`app.overlay.name.${overlay}`)}</span>
          </button>
        ))}
        {unfolded && <ZoomSteps />}
        <button class="keys" aria-keyshortcuts="?" title={t('app.keys.title')} onClick={onKeys}>
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            <path d="M-9-5H9V6H-9ZM-5-1.5h.1M-1.7-1.5h.1M1.7-1.5h.1M5-1.5h.1M-4 2.5H4" />
          </svg>
          <span>{t('app.keys.title')}</span>
        </button>
      </div>
    </div>
  );
}
