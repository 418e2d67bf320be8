import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { NO_HEX, type Hex } from '../../../battle/index.ts';
import { describeGround, describeHexName } from '../../../text/ground.ts';
import { wordingIn } from '../../../text/index.ts';
import { focusOn } from '../../board/focus.ts';
import type { Point } from '../../board/geometry.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { reworded } from '../common/readers.ts';
import { TextField } from '../common/TextField.tsx';
import { withPlace } from '../edits/paint.ts';
import { Changed, hexesIn } from './Changed.tsx';
import { DraftBoard, MAP_STYLES, usualMapStyle, type MapStyle } from './DraftBoard.tsx';
import { Palette } from './Palette.tsx';
import { hexesPath, linksPath } from './Schematic.tsx';
import { cleared, painted, touchedBy, type Tool, type Touched } from './tools.ts';

function PlaceName({ editing: { data, drawable, edit }, hex }: { editing: Editing; hex: Hex }): JSX.Element {
  const text = useText();
  const number = drawable.grid.name(hex);
  const name = data.map.places.find((place) => place.hex === number)?.name;
  const label = text.t('app.editor.map.placeName', { hex: number });
  const shown = name ? wordingIn(text, name) : '';
  const rename = (typed: string): string | null =>
    typed.trim()
      ? edit({ ...data, map: withPlace(data.map, number, reworded(text, name, typed)) })
      : edit({ ...data, map: withPlace(data.map, number, null) }, `${shown} (${number})`);
  return (
    <label class="entry">
      <span>{label}</span>
      <TextField
        key={hex}
        field={['map', 'places', number]}
        label={label}
        name="place"
        value={shown}
        onCommit={rename}
      />
    </label>
  );
}

export function MapPage({ editing }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { data, drawable, scanning, jumpTarget } = editing;
  const { grid } = drawable;
  const [tool, setTool] = useState<Tool | null>(null);
  const [trail, setTrail] = useState<readonly Point[] | null>(null);
  const [picked, setPicked] = useState<Hex | null>(
    jumpTarget?.field ? grid.parse(String(jumpTarget.field[2])) : null,
  );
  const [hovered, setHovered] = useState<Hex | null>(null);
  const [chosenStyle, setMapStyle] = useState<MapStyle | null>(null);
  const [tracing, setTracing] = useState(0.7);
  const [showsChanges, setShowsChanges] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const mapStyle = chosenStyle ?? usualMapStyle(editing);
  // An undo may have shrunk the grid.
  const onMap = (hex: Hex | null): Hex | null =>
    hex !== null && hex !== NO_HEX && hex < grid.size ? hex : null;
  const [chosen, pointed] = [onMap(picked), onMap(hovered ?? picked)];
  const linking = tool?.layer === 'hexside' || tool?.layer === 'road' ? tool.layer : null;

  const paint = (touched: Touched): void =>
    setRefusal(editing.edit({ ...data, map: painted(data.map, grid, tool!, touched) }));
  /** A hexside or a stretch of road can also be given as two hexes, one after the other. */
  const pick = (hex: Hex): void => {
    if (tool && !linking) paint({ hexes: [hex], links: [] });
    const links = linking && chosen !== null && grid.distance(chosen, hex) === 1;
    if (links) paint({ hexes: [], links: [[chosen, hex]] });
    setPicked(linking && (hex === chosen || (links && linking === 'hexside')) ? null : hex);
  };
  const onStroke = (points: readonly Point[]): void => {
    const touched = touchedBy(grid, tool!, points);
    if (touched.links.length === 0 && touched.hexes.length === 1) return pick(touched.hexes[0]);
    paint(touched);
    setPicked(null);
  };
  const choose = (next: Tool | null): void => {
    setTool(next);
    setPicked(null);
  };

  // The functions that describe a hex take a whole battle, but read only what a `Drawable` has.
  const described = { ...editing.standard, ...drawable };
  const preview = tool && trail && touchedBy(grid, tool, trail);
  const highlighted = useMemo(
    () => [...new Set(hexesIn(grid, jumpTarget?.hexes ?? []).flat())],
    [jumpTarget, grid],
  );
  const highlights = useMemo(
    () => [
      ...highlighted.map((hex) => ({ hex, kind: 'noted' as const })),
      ...(chosen !== null && (linking || !tool) ? [{ hex: chosen, kind: 'chosen' as const }] : []),
    ],
    [highlighted, chosen, tool],
  );
  return (
    <div class="editor-workspace">
      <div class="editor-map" onKeyDown={({ key }) => key === 'Escape' && setPicked(null)}>
        <DraftBoard
          editing={editing}
          mapStyle={mapStyle}
          tracing={tracing}
          levels={tool?.layer === 'level'}
          busy={trail !== null}
          scene={{ highlights, focus: focusOn(highlighted.slice(0, 40)) }}
          gestures={{ onPick: pick, onFace: () => {}, onHover: setHovered, onHold: () => {} }}
          brush={tool && { onTrail: setTrail, onStroke }}
        >
          {showsChanges && editing.original && <Changed editing={editing} />}
          {preview && (
            <path
              class={linking ? 'schematic-preview-line' : 'schematic-preview'}
              d={
                linking
                  ? linksPath(grid, preview.links, linking)
                  : hexesPath(grid, [...new Set(preview.hexes)])
              }
            />
          )}
        </DraftBoard>
        <p class="hex-card" role="status">
          {pointed !== null && (
            <>
              <strong>{describeHexName(text, described, pointed)}</strong> ·{' '}
              {describeGround(text, described, pointed)}
            </>
          )}
        </p>
      </div>
      <div class="editor-panel">
        <Palette tool={tool} onChoose={choose} />
        <p class="quiet hint">
          {t(`app.editor.map.hint.${tool?.layer ?? 'hand'}`)} {tool && t('app.editor.map.panning')}
        </p>
        {refusal && (
          <p class="alert" role="alert">
            {refusal}
          </p>
        )}
        {tool && (
          <button
            data-control="clear"
            onClick={() =>
              editing.edit(
                { ...data, map: cleared(data.map, tool.layer) },
                t(`app.editor.map.all.${tool.layer}`),
              )
            }
          >
            {t(`app.editor.map.clear.${tool.layer}`)}
          </button>
        )}
        {!tool && chosen !== null && <PlaceName editing={editing} hex={chosen} />}
        {!tool && data.map.places.length > 0 && (
          <button
            data-control="clear-places"
            onClick={() =>
              editing.edit({ ...data, map: { ...data.map, places: [] } }, t('app.editor.map.all.places'))
            }
          >
            {t('app.editor.map.clear.places')}
          </button>
        )}
        <fieldset class="palette" data-layer="look">
          <legend>{t('app.editor.map.view')}</legend>
          {MAP_STYLES.map((each) => (
            <button
              data-look={each}
              aria-pressed={each === mapStyle}
              disabled={each === 'scan' && !scanning.laid}
              onClick={() => setMapStyle(each)}
            >
              {t(`app.editor.map.look.${each}`)}
            </button>
          ))}
        </fieldset>
        {mapStyle === 'scan' && (
          <label class="entry">
            <span>{t('app.editor.map.tracing')}</span>
            <input
              type="range"
              min="0"
              max="1"
              step="0.1"
              value={tracing}
              onInput={(event) => setTracing(event.currentTarget.valueAsNumber)}
            />
          </label>
        )}
        {editing.original && (
          <label class="tick">
            <input type="checkbox" checked={showsChanges} onChange={() => setShowsChanges(!showsChanges)} />
            {t('app.editor.map.showChanges')}
          </label>
        )}
      </div>
    </div>
  );
}
