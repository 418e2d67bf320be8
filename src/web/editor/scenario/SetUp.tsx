import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { NO_HEX, sideNamed, SIDES, type Hex, type Unit } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';
import { centreOf } from '../../board/geometry.ts';
import type { CounterScene, Drawable, Scene } from '../../board/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { counterStartsOf, withCounterStarts, type CounterStart } from '../edits/counter-starts.ts';
import { DraftBoard, usualMapStyle } from '../map/DraftBoard.tsx';
import { Tray } from './Tray.tsx';

function sceneOf(drawable: Drawable, scenario: ScenarioData, held: readonly string[]): Partial<Scene> {
  const setup = new Map(Object.entries(scenario.setup).map(([id, hex]) => [id, drawable.grid.parse(hex)]));
  const hexOf = (id = ''): Hex => setup.get(id) ?? NO_HEX;
  const onMap = ({ hex }: { hex: Hex }): boolean => hex !== NO_HEX;
  const counters = drawable.units.map(({ id, goodOrder }, unit): CounterScene => ({
    unit,
    hex: hexOf(id),
    // Facings are chosen when the game starts.
    facing: 0,
    front: 0,
    ratings: goodOrder,
    state: 'goodOrder',
    square: false,
    status: scenario.orderedAtStart.includes(id) ? 'ordered' : null,
    emphasis: held.includes(id) ? 'selected' : 'none',
  }));
  const commanders = SIDES.map((side) => {
    const id = drawable.commanders[side]?.id;
    return { side, hex: hexOf(id), ready: held.includes(id ?? '') };
  });
  const flags = scenario.victory.objectives.map(({ hex, holder }) => ({
    hex: drawable.grid.parse(hex),
    side: sideNamed(holder),
  }));
  return {
    counters: counters.filter(onMap),
    commanders: commanders.filter(onMap),
    flags: flags.filter(onMap),
  };
}

/** At each entry hex, the turns on which something comes by it. */
function Entries({
  drawable: { grid },
  scenario,
}: {
  drawable: Drawable;
  scenario: ScenarioData;
}): JSX.Element {
  const { t } = useText();
  const hexes = [...new Set(scenario.arrivals.map(({ hex }) => hex))].filter(
    (hex) => grid.parse(hex) !== NO_HEX,
  );
  return (
    <g class="schematic-figures">
      {hexes.map((hex) => {
        const turns = new Set(
          scenario.arrivals.filter((arrival) => arrival.hex === hex).map(({ turn }) => turn),
        );
        const { x, y } = centreOf(grid, grid.parse(hex));
        return (
          <text x={x} y={y + 62}>
            {t('app.editor.scenario.entry', { turns: [...turns].sort((a, b) => a - b).join(' ') })}
          </text>
        );
      })}
    </g>
  );
}

interface Props {
  readonly editing: Editing;
  readonly scenario: ScenarioData;
  readonly onChange: (scenario: ScenarioData, removed?: string) => void;
}

/** Counters are taken in hand, from the tray or the map, and put down with a click. */
export function SetUp({ editing, scenario, onChange }: Props): JSX.Element {
  const { t } = useText();
  const { drawable, data } = editing;
  const { grid } = drawable;
  const [held, setHeld] = useState<readonly string[]>([]);
  const [turn, setTurn] = useState<number | undefined>();
  const [notOnEdge, setNotOnEdge] = useState<string | null>(null);
  const starts = useMemo(() => counterStartsOf(scenario), [scenario]);
  const scene = useMemo(() => sceneOf(drawable, scenario, held), [drawable, scenario, held]);
  const turns = Array.from(
    { length: scenario.lastTurn - scenario.firstTurn + 1 },
    (_, i) => scenario.firstTurn + i,
  );

  const nameOf = (id: string): string =>
    [...data.units, ...data.commanders].find((each) => each.id === id)?.name ?? id;
  const put = (ids: readonly string[], start: CounterStart | null): void => {
    const removed = start
      ? undefined
      : ids
          .filter((id) => starts.has(id))
          .map(nameOf)
          .join(', ');
    // A double click would set up the next counter too, or take this one up again.
    promptChanged();
    onChange(withCounterStarts(data, scenario, new Map(ids.map((id) => [id, start]))), removed);
    setHeld(held.filter((id) => !ids.includes(id)));
  };
  const onPick = (hex: Hex, unit: Unit | null): void => {
    const number = grid.name(hex);
    const refused = held.length > 0 && turn !== undefined && grid.edgesThrough(hex).length === 0;
    setNotOnEdge(refused ? number : null);
    if (refused) return;
    // A column arrives by one hex, but sets up one counter to a click.
    if (held.length > 0) return put(turn === undefined ? held.slice(0, 1) : held, { hex: number, turn });
    const here = Object.keys(scenario.setup).find((id) => scenario.setup[id] === number);
    const taken = unit === null ? here : drawable.units[unit].id;
    if (taken === undefined) return;
    setHeld([taken]);
    setTurn(undefined);
  };
  const prompt = (): string => {
    if (held.length === 0) return t('app.editor.scenario.take');
    if (turn === undefined) return t('app.editor.scenario.putDown', { name: nameOf(held[0]) });
    return t('app.editor.scenario.enter', { count: held.length });
  };

  return (
    <div class="editor-workspace" onKeyDown={({ key }) => key === 'Escape' && setHeld([])}>
      <div class="editor-map">
        <DraftBoard
          editing={editing}
          mapStyle={usualMapStyle(editing)}
          scene={scene}
          gestures={{ onPick, onFace: () => {}, onHover: () => {} }}
        >
          <Entries drawable={drawable} scenario={scenario} />
        </DraftBoard>
      </div>
      <div class="editor-panel">
        <div class="in-hand">
          <p role="status">
            <strong>{prompt()}</strong>
          </p>
          {notOnEdge && (
            <p class="alert" role="alert">
              {t('app.editor.scenario.notOnEdge', { hex: notOnEdge })}
            </p>
          )}
          <select
            name="when"
            aria-label={t('app.editor.scenario.when')}
            value={turn ?? ''}
            onChange={(event) => setTurn(Number(event.currentTarget.value) || undefined)}
          >
            <option value="">{t('app.editor.scenario.atStart')}</option>
            {turns.map((each) => (
              <option value={each}>{t('app.editor.scenario.onTurn', { turn: each })}</option>
            ))}
          </select>
          <button data-control="leave-out" disabled={held.length === 0} onClick={() => put(held, null)}>
            {t('app.editor.scenario.leaveOut')}
          </button>
        </div>
        <Tray drawable={drawable} starts={starts} held={held} onHold={setHeld} />
      </div>
    </div>
  );
}
