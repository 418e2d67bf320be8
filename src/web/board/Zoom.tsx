import { createContext, type JSX, type RefObject } from 'preact';
import { useContext } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import type { Camera } from './camera.ts';

const ZOOM_STEP = 1.4;

export const CameraOfBoard = createContext<RefObject<Camera | null>>({ current: null });

function Button({ label, icon, act }: { label: string; icon: string; act: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={label} title={label} onClick={act}>
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

/** The buttons that zoom in and out. A board's `tools` may show them again, as in a phone's menu. */
export function ZoomSteps(): JSX.Element {
  const { t } = useText();
  const camera = useContext(CameraOfBoard);
  return (
    <div class="qb-zoom-steps">
      <Button
        label={t('app.board.zoomIn')}
        icon="M-6 0H6M0-6V6"
        act={() => camera.current?.zoomBy(ZOOM_STEP)}
      />
      <Button
        label={t('app.board.zoomOut')}
        icon="M-6 0H6"
        act={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
      />
    </div>
  );
}

export function Zoom(): JSX.Element {
  const { t } = useText();
  const camera = useContext(CameraOfBoard);
  return (
    <div class="qb-zoom">
      <ZoomSteps />
      <Button
        label={t('app.board.fit')}
        icon="M-7-3V-7H-3M3-7H7V-3M7 3V7H3M-3 7H-7V3"
        act={() => camera.current?.fit()}
      />
    </div>
  );
}
