import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import type { BoardHandlers, Focus } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { ScannedBoard } from '../../play/map/ScannedBoard.tsx';
import { sceneOf } from '../../play/map/scene.ts';
import type { Moment } from './moments.ts';

interface Props {
  readonly moment: Moment;
  readonly highlighted: readonly Hex[];
  readonly focus: Focus;
  readonly onInspect: (hex: Hex) => void;
}

export function ReplayMap({ moment, highlighted, focus, onInspect }: Props): JSX.Element {
  const { t } = useText();
  const { view, events, attacks } = moment;
  const scene = useMemo(
    () => sceneOf({ view, offer: undefined, preview: null, news: events, attacks, highlighted, focus }),
    [moment, highlighted, focus],
  );
  const gestures: BoardHandlers = {
    onPick: onInspect,
    onFace: () => {},
    onHover: (hex) => hex !== null && onInspect(hex),
  };
  return (
    // A click must not leave the focus on the map, where the arrows move its cursor and no longer step the replay.
    <div
      class="replay-map"
      onClick={({ detail }) => detail > 0 && (document.activeElement as HTMLElement).blur()}
    >
      <ScannedBoard
        battle={view.battle}
        scene={scene}
        gestures={gestures}
        keys={t('app.debrief.replay.mapKeys')}
      />
    </div>
  );
}
