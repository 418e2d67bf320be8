import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import type { Scanning } from '../../storage/battles/use-scan.ts';
import './scan-switch.css';

/** Over the map of a game whose battle has a scan: the scan, or the drawn map. */
export function ScanSwitch({
  scanning: { laid, alignment, change },
}: {
  scanning: Scanning;
}): JSX.Element | null {
  const label = useText().t('app.editor.scan.title');
  if (!laid) return null;
  return (
    <div class="overlay-bar scan-switch">
      <button
        data-control="scan"
        aria-pressed={alignment.inPlay}
        aria-label={label}
        title={label}
        onClick={() => change({ ...alignment, inPlay: !alignment.inPlay })}
      >
        <svg viewBox="-10 -10 20 20" aria-hidden="true">
          <path d="M-8-7H8V7H-8ZM-8 4L-3-1L2 4L4.5 1.5L8 5M3.5-3h.1" />
        </svg>
      </button>
    </div>
  );
}
