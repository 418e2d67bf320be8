import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import type { BoardHandlers, Focus } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { toggled } from '../../kit/toggled.ts';
import type { Session } from '../session/session.ts';
import { HexCard } from './HexCard.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { LogColumnSwitch } from './LogColumnSwitch.tsx';
import './map-area.css';
import { OverlayBar } from './OverlayBar.tsx';
import { overlayShapesOf, overlayOriginOf, type Overlay } from './overlays.ts';
import { ScannedBoard } from './ScannedBoard.tsx';
import { sceneOf } from './scene.ts';
import type { Pointing } from './use-pointing.ts';

interface Props {
  readonly session: Session;
  /** The public view or, while its button is held, a side's own. */
  readonly view: View;
  readonly pointing: Pointing;
  readonly highlighted: readonly Hex[];
  readonly focus: Focus;
  readonly children: ComponentChildren;
}

/**
 * The map, with its overlays and tools. It turns the offer into the board's scene, and the board's clicks
 * into responses.
 */
export function MapArea({ session, view, pointing, highlighted, focus, children }: Props): JSX.Element {
  const { t } = useText();
  const { news, deciding, respond } = session;
  const attacks = session.playback?.attacks;
  const { pointed, held, preview } = pointing;
  const offer = deciding?.offer;
  const [overlays, setOverlays] = useState<readonly Overlay[]>([]);
  const [showsKeys, setShowsKeys] = useState(false);
  const origin = overlayOriginOf(session, overlays, pointed ?? pointing.inspected);
  const shapes = useMemo(
    () => overlayShapesOf(view, session, overlays, origin),
    [view, deciding, overlays, origin],
  );
  const base = useMemo(
    () =>
      sceneOf({
        view,
        offer,
        preview,
        news,
        attacks,
        highlighted: held === null ? highlighted : [held],
        focus,
      }),
    [view, offer, preview, news, attacks, highlighted, held, focus],
  );
  const scene = useMemo(() => ({ ...base, ...shapes }), [base, shapes]);
  const zone = (['zone', 'flankZone'] as const).find((kind) =>
    shapes.regions.some((region) => region.kind === kind && region.hexes.includes(pointed!)),
  );
  const gestures: BoardHandlers = {
    onPick: (hex, unit) => {
      pointing.inspect(hex);
      respond(offer?.pick?.(hex, unit) ?? null);
    },
    onFace: (facing) => respond(offer?.compass?.choose(facing) ?? null),
    onHover: pointing.hover,
    onHold: pointing.hold,
  };
  const tools = (
    <>
      <LogColumnSwitch />
      <OverlayBar
        on={overlays}
        onToggle={(overlay) => setOverlays((on) => toggled(on, overlay))}
        onKeys={() => setShowsKeys(true)}
      />
      <div class="hex-slot">
        <HexCard
          view={view}
          deciding={deciding}
          hex={pointed}
          note={preview?.note}
          overlay={zone && view.battle.rules.sixHexZones ? t(`app.overlay.zone.${zone}`) : undefined}
          onRelease={held === null ? null : () => pointing.hold(null)}
        />
      </div>
    </>
  );

  return (
    <div class="map-area">
      <ScannedBoard
        battle={view.battle}
        scene={scene}
        gestures={gestures}
        keys={t('app.board.keys')}
        tools={tools}
      />
      {children}
      {showsKeys && <KeyHelp onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
