import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES } from '../../../battle/index.ts';
import { describeSide } from '../../../text/index.ts';
import { CounterFace, type Drawable } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { toggled } from '../../kit/toggled.ts';
import type { CounterStart } from '../edits/counter-starts.ts';

interface Props {
  readonly drawable: Drawable;
  readonly starts: ReadonlyMap<string, CounterStart>;
  /** The ids of the counters in hand. */
  readonly held: readonly string[];
  readonly onHold: (ids: readonly string[]) => void;
}

/** Every counter by formation, with where the scenario has it. */
export function Tray({ drawable, starts, held, onHold }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const counter = (id: string, name: string, face?: JSX.Element): JSX.Element => {
    const start = starts.get(id);
    return (
      <button
        key={id}
        data-counter={id}
        data-out={start ? undefined : ''}
        aria-pressed={held.includes(id)}
        onClick={() => onHold(toggled(held, id))}
      >
        {face}
        <span class={face && 'unseen'}>{name}</span>
        <small>
          {!start
            ? t('app.editor.scenario.out')
            : start.turn === undefined
              ? start.hex
              : t('app.editor.scenario.due', { hex: start.hex, turn: start.turn })}
        </small>
      </button>
    );
  };
  return (
    <>
      {SIDES.map((side) => {
        const commander = drawable.commanders[side];
        return (
          <section class="counter-tray" data-side={SIDE_NAMES[side]}>
            <h2>{describeSide(text, side)}</h2>
            {commander && <div>{counter(commander.id, commander.name)}</div>}
            {drawable.formations
              .filter((formation) => formation.side === side && formation.units.length > 0)
              .map(({ id, name, units }) => (
                <div key={id} role="group" aria-label={name}>
                  <button
                    class="link"
                    data-formation={id}
                    onClick={() => onHold(units.map((unit) => drawable.units[unit].id))}
                  >
                    {t('app.editor.scenario.takeAll', { name })}
                  </button>
                  {units.map((unit) => {
                    const info = drawable.units[unit];
                    return counter(
                      info.id,
                      info.name,
                      <CounterFace
                        battle={drawable}
                        unit={unit}
                        state="goodOrder"
                        ratings={info.goodOrder}
                      />,
                    );
                  })}
                </div>
              ))}
          </section>
        );
      })}
    </>
  );
}
