import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDES } from '../../battle/index.ts';
import { foldEvent, pointsOf, startingPosition } from '../../rules/index.ts';
import { describeSide, signed } from '../../text/index.ts';
import { promptChanged } from '../double-click.ts';
import { Line } from '../game/Line.tsx';
import { useText } from '../language.tsx';
import { eventsOf, type Sight } from './sight.ts';

interface Props {
  readonly sight: Sight;
  readonly since: number;
  readonly onRead: () => void;
}

/** "Since you last looked": how the score has moved, then every line in order. */
export function Missed({ sight, since, onRead }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { view, opening, entries } = sight;
  const { battle, scenario } = view;
  const { lines, gains } = useMemo(() => {
    const position = startingPosition(battle, scenario);
    for (const event of [...opening, ...eventsOf(entries.slice(0, since))])
      foldEvent(battle, scenario, position, event);
    const [then, now] = [pointsOf({ battle, scenario, position }), pointsOf(view)];
    return {
      lines: eventsOf(entries.slice(since)).map((event) => <Line battle={battle} event={event} />),
      gains: SIDES.filter((side) => now[side] !== then[side]).map((side) => ({
        side,
        by: now[side] - then[side],
      })),
    };
  }, [sight, since]);
  return (
    <section class="missed">
      <header>
        <h2>{t('app.online.missed')}</h2>
        <button
          data-control="caught-up"
          onClick={() => {
            // The prompt's own buttons move up in its place.
            promptChanged();
            onRead();
          }}
        >
          {t('app.online.caughtUp')}
        </button>
      </header>
      {gains.length > 0 && (
        <p>
          {t('app.online.gains', {
            gains: gains.map(({ side, by }) => `${describeSide(text, side)} ${signed(by)}`).join(', '),
          })}
        </p>
      )}
      <div tabIndex={0} role="group" aria-label={t('app.online.missed')}>
        {lines}
      </div>
    </section>
  );
}
