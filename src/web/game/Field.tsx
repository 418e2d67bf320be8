import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../battle/index.ts';
import type { View } from '../../rules/index.ts';
import type { BoardGestures, Focus } from '../board/index.ts';
import { toggled } from '../decisions/offer.ts';
import { useText } from '../language.tsx';
import '../style/field.css';
import { AnnalsSwitch } from './Annals.tsx';
import { HexCard } from './HexCard.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { LensBar } from './LensBar.tsx';
import { overlaid, vantageOf, type Lens } from './lenses.ts';
import { ScannedBoard } from './ScannedBoard.tsx';
import { sceneOf } from './scene.ts';
import type { Pointing } from './use-pointing.ts';
import type { Session } from './use-session.ts';

interface Props {
  readonly session: Session;
  /** The public view or, while its button is held, a side's own. */
  readonly view: View;
  readonly pointing: Pointing;
  readonly noted: readonly Hex[];
  readonly focus: Focus;
  readonly children: ComponentChildren;
}

/** The map, with its overlays and its bar of tools. */
export function Field({ session, view, pointing, noted, focus, children }: Props): JSX.Element {
  const { t } = useText();
  const { news, deciding, respond } = session;
  const attacks = session.playback?.attacks;
  const { pointed, held, preview } = pointing;
  const offer = deciding?.offer;
  const [lenses, setLenses] = useState<readonly Lens[]>([]);
  const [showsKeys, setShowsKeys] = useState(false);
  const vantage = vantageOf(session, lenses, pointed ?? pointing.inspected);
  const overlays = useMemo(() => overlaid(view, session, lenses, vantage), [view, deciding, lenses, vantage]);
  const staged = useMemo(
    () => sceneOf({ view, offer, preview, news, attacks, noted: held === null ? noted : [held], focus }),
    [view, offer, preview, news, attacks, noted, held, focus],
  );
  const scene = useMemo(() => ({ ...staged, ...overlays }), [staged, overlays]);
  const zone = (['zone', 'flankZone'] as const).find((kind) =>
    overlays.regions.some((region) => region.kind === kind && region.hexes.includes(pointed!)),
  );
  const gestures: BoardGestures = {
    onPick: (hex, unit) => {
      pointing.pick(hex);
      respond(offer?.pick?.(hex, unit) ?? null);
    },
    onFace: (facing) => respond(offer?.compass?.choose(facing) ?? null),
    onHover: pointing.hover,
    onHold: pointing.hold,
  };
  const tools = (
    <>
      <AnnalsSwitch />
      <LensBar
        on={lenses}
        onToggle={(lens) => setLenses((on) => toggled(on, lens))}
        onKeys={() => setShowsKeys(true)}
      />
      <div class="hex-slot">
        <HexCard
          view={view}
          deciding={deciding}
          hex={pointed}
          note={preview?.note}
          overlay={zone && view.battle.rules.sixHexZones ? t(`app.lens.zone.${zone}`) : undefined}
          onRelease={held === null ? null : () => pointing.hold(null)}
        />
      </div>
    </>
  );

  return (
    <div class="field">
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
