import type { JSX } from 'preact';
import { enemyOf, SIDE_NAMES, type Battle, type Hex, type Side } from '../../../battle/index.ts';
import { describeHour } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Reinforcement } from './arrivals.ts';
import { letterOf, placeName } from './places.ts';

interface Props {
  readonly battle: Battle;
  readonly side: Side;
  readonly reinforcements: readonly Reinforcement[];
  readonly entryHexes: readonly Hex[];
}

/** Who comes when, by entry hex: the reader's own side first. */
export function Reinforcements({ battle, side, reinforcements, entryHexes }: Props): JSX.Element | null {
  const text = useText();
  const { t } = text;
  if (reinforcements.length === 0) return null;
  const nameOf = ({ name, isReserve }: Reinforcement): string =>
    isReserve ? t('app.briefing.inReserve', { name }) : name;
  const arrivalsAt = (whose: Side, hex: Hex, index: number): JSX.Element | null => {
    const here = reinforcements.filter(
      (reinforcement) => reinforcement.side === whose && reinforcement.hex === hex,
    );
    if (here.length === 0) return null;
    return (
      <li>
        <b class="briefing-key" data-side={SIDE_NAMES[whose]} data-entry>
          {letterOf(index)}
        </b>{' '}
        {placeName(text, battle, hex)} <small class="quiet">{battle.grid.name(hex)}</small>
        {[...new Set(here.map(({ turn }) => turn))].map((turn) => (
          <p>
            <strong>{describeHour(text, battle, turn)}</strong>{' '}
            <span>
              {here
                .flatMap((reinforcement) => (reinforcement.turn === turn ? nameOf(reinforcement) : []))
                .join(', ')}
            </span>
          </p>
        ))}
      </li>
    );
  };
  return (
    <div class="briefing-arrivals">
      {[side, enemyOf(side)].map((whose) => (
        <section>
          <h3>{t(whose === side ? 'app.briefing.ownArrivals' : 'app.briefing.enemyArrivals')}</h3>
          {reinforcements.some((reinforcement) => reinforcement.side === whose) ? (
            <ul>{entryHexes.map((hex, index) => arrivalsAt(whose, hex, index))}</ul>
          ) : (
            <p class="quiet">{t('app.briefing.noArrivals')}</p>
          )}
        </section>
      ))}
    </div>
  );
}
