import type { ComponentChildren, JSX } from 'preact';
import { HEXSIDES, ROADS, TERRAINS } from '../../../battle/index.ts';
import { hexagon } from '../../board/geometry.ts';
import { useText } from '../../kit/language.tsx';
import { SIGNS } from './Schematic.tsx';
import type { Tool } from './tools.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const SIDE = 'M-50-14L-17 14L17-14L50 14';
const WAY = 'M-50 14L0-10L50 10';
const CROSS = 'M-24-24L24 24M24-24L-24 24';

function Swatch({ tool }: { tool: Tool }): JSX.Element | null {
  if (tool.layer === 'level') return null;
  return (
    <svg viewBox="-60 -60 120 120" aria-hidden="true">
      {tool.layer === 'terrain' ? (
        <g class={`schematic-${tool.kind}`}>
          <path class="schematic-patch" d={hexagon()} />
          <path class="schematic-sign" d={`M0 0${SIGNS[tool.kind]}`} transform="scale(1.5)" />
        </g>
      ) : (
        <path
          class={`schematic-line schematic-${tool.kind ?? 'eraser'}`}
          d={tool.kind === null ? CROSS : tool.layer === 'road' ? WAY : SIDE}
        />
      )}
    </svg>
  );
}

interface Props {
  /** Null moves the map. */
  readonly tool: Tool | null;
  readonly onChoose: (tool: Tool | null) => void;
}

export function Palette({ tool: held, onChoose }: Props): JSX.Element {
  const { t } = useText();
  const choose = ({ detail }: MouseEvent, tool: Tool | null): void => {
    onChoose(tool);
    // Chosen by keyboard, a tool goes straight to the map.
    if (detail === 0) document.querySelector<HTMLElement>('.editor-map [role=application]')?.focus();
  };
  const button = (tool: Tool, label: string): JSX.Element => (
    <button
      data-tool={`${tool.layer}-${tool.kind ?? 'none'}`}
      aria-pressed={held?.layer === tool.layer && held.kind === tool.kind}
      onClick={(event) => choose(event, tool)}
    >
      <Swatch tool={tool} />
      {label}
    </button>
  );
  const group = (layer: Tool['layer'], buttons: ComponentChildren): JSX.Element => (
    <fieldset class="palette" data-layer={layer}>
      <legend>{t(`app.editor.map.layer.${layer}`)}</legend>
      {buttons}
    </fieldset>
  );
  const worded = (kind: 'road' | 'track' | 'stream' | 'ravine' | null): string =>
    kind === null ? t('app.editor.map.rubOut') : t(`app.feature.${kind}`);
  return (
    <>
      <button data-tool="hand" aria-pressed={held === null} onClick={(event) => choose(event, null)}>
        {t('app.editor.map.hand')}
      </button>
      {group(
        'terrain',
        TERRAINS.map((kind) => button({ layer: 'terrain', kind }, t(`terms.terrain.${kind}`))),
      )}
      {group(
        'level',
        LEVELS.map((kind) => button({ layer: 'level', kind }, String(kind))),
      )}
      {group(
        'hexside',
        [...HEXSIDES, null].map((kind) => button({ layer: 'hexside', kind }, worded(kind))),
      )}
      {group(
        'road',
        [...ROADS, null].map((kind) => button({ layer: 'road', kind }, worded(kind))),
      )}
    </>
  );
}
