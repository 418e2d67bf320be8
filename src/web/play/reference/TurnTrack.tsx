import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { describeHour, describeUnits, wordingIn } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { Value } from '../../kit/Value.tsx';
import { Chart } from './Chart.tsx';

function Arrivals({ shown: { battle, scenario }, turn }: { shown: View; turn: number }): JSX.Element {
  const text = useText();
  const commanders = SIDES.filter((side) => scenario.commanderArrivals[side].turn === turn).map((side) => ({
    side,
    name: battle.commanders[side]!.name,
    hex: scenario.commanderArrivals[side].hex,
    units: [],
    reserve: false,
  }));
  const formations = battle.formations.flatMap(({ side, name, units }, formation) => {
    const due = units.filter((unit) => scenario.arrivals[unit].turn === turn);
    return [...new Set(due.map((unit) => scenario.arrivals[unit].hex))].map((hex) => ({
      side,
      name,
      hex,
      units: due.filter((unit) => scenario.arrivals[unit].hex === hex),
      reserve: scenario.reservePrices[formation] !== null,
    }));
  });
  return (
    <ul class="arrivals">
      {[...commanders, ...formations].map(({ side, name, hex, units, reserve }) => (
        <li data-side={SIDE_NAMES[side]}>
          <Value battle={battle} path={`scenarios.${scenario.id}.arrivals`}>
            {text.t(reserve ? 'app.reference.track.reserve' : 'app.reference.track.arrival', {
              name,
              hex: battle.grid.name(hex),
            })}
          </Value>
          <small>{describeUnits(text, battle, units)}</small>
        </li>
      ))}
    </ul>
  );
}

export function TurnTrack({ shown }: { shown: View }): JSX.Element {
  const text = useText();
  const { battle, scenario, position } = shown;
  const { firstTurn, lastTurn } = scenario.data;
  const turns = Array.from({ length: lastTurn - firstTurn + 1 }, (_, index) => firstTurn + index);
  return (
    <>
      <p>
        <Value battle={battle} path={`scenarios.${scenario.id}`}>
          {wordingIn(text, scenario.data.name)}
        </Value>
      </p>
      <Chart
        title={text.t('app.reference.track.title')}
        current={turns.indexOf(position.turn)}
        rows={turns.map((turn) => [
          text.t('app.turn', { turn, hour: describeHour(text, battle, turn) }),
          <Arrivals shown={shown} turn={turn} />,
        ])}
      />
    </>
  );
}
