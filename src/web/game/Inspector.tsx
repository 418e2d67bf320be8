import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES, type Hex, type Unit } from '../../battle/index.ts';
import { inGoodOrder, isTroops, ratingsOf, unitsIn, type View } from '../../rules/index.ts';
import { describeFacing, wordingIn, type Text } from '../../text/index.ts';
import { CounterFace } from '../board/index.ts';
import { useText } from '../language.tsx';
import { Value } from '../reference/Value.tsx';
import { stateOf, statusIn } from './scene.ts';

const COUNTER_SIDES = ['goodOrder', 'disordered'] as const;

function groundOf({ t }: Text, { battle: { ground, grid } }: View, hex: Hex): string[] {
  const steps = Array.from({ length: 6 }, (_, direction) => hex * 6 + direction);
  const roads = new Set(steps.flatMap((step) => ground.road[step] ?? []));
  const hexsides = new Set(steps.flatMap((step) => ground.hexside[step] ?? []));
  return [
    t(`terms.terrain.${ground.terrain[hex]}`),
    t('app.inspector.level', { level: ground.level[hex] }),
    ...[...roads].map((road) => t(`app.feature.${road}`)),
    ...[...hexsides].map((kind) => {
      const across = steps.filter((step) => ground.hexside[step] === kind);
      const hexes = across.map((step) => grid.name(grid.neighbours[step])).join(', ');
      return t('app.inspector.toward', { feature: t(`app.feature.${kind}`), hexes });
    }),
  ];
}

function UnitCard({ view, unit }: { view: View; unit: Unit }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, position } = view;
  const { id, name, formation, type } = battle.units[unit];
  const [state, status] = [stateOf(view, unit), statusIn(view, unit)];
  const ratings = [
    'strength',
    'cohesion',
    isTroops(view, unit) ? 'engagement' : 'range',
    'movement',
  ] as const;
  const facts = [
    battle.formations[formation].name,
    t(`app.unitType.${type}`),
    state === 'routed'
      ? t('terms.step.routed')
      : t('app.inspector.facing', { facing: describeFacing(text, position.facing[unit]) }),
    ...(position.square[unit] ? [t('app.inspector.square')] : []),
    ...(status ? [t(`app.inspector.status.${status}`)] : []),
    ...(position.demoralised[formation] ? [t('app.inspector.demoralised')] : []),
  ];
  return (
    <div class="unit">
      <CounterFace battle={battle} unit={unit} state={state} ratings={ratingsOf(view, unit)} />
      <p>
        <strong>{name}</strong> <small>{facts.join(' · ')}</small>
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {ratings.map((rating) => (
              <th key={rating}>{t(`app.rating.${rating}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {COUNTER_SIDES.map((face) => (
            <tr key={face} aria-current={(face === 'goodOrder') === inGoodOrder(view, unit)}>
              <th>{t(`terms.step.${face}`)}</th>
              {ratings.map((rating) => (
                <td key={rating}>
                  <Value
                    battle={battle}
                    path={`units.${id}.${rating === 'range' ? rating : `${face}.${rating}`}`}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Inspector({ view, hex, note }: { view: View; hex: Hex | null; note?: string }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, position } = view;
  if (hex === null) return <p class="inspector quiet">{t('app.inspector.empty')}</p>;
  const number = battle.grid.name(hex);
  const places = battle.data.map.places.filter((place) => place.hex === number);
  return (
    <section class="inspector" tabIndex={0} aria-label={t('app.inspector.title')}>
      <h2>{[number, ...places.map(({ name }) => wordingIn(text, name))].join(' · ')}</h2>
      <p>
        {groundOf(text, view, hex).join(' · ')} {note && <strong class="note">{note}</strong>}
      </p>
      {SIDES.filter((side) => position.commander[side] === hex).map((side) => (
        <p key={side} class="commander" data-side={SIDE_NAMES[side]}>
          {t('app.inspector.commander', { ...battle.commanders[side]! })}
        </p>
      ))}
      {unitsIn(position, hex).map((unit) => (
        <UnitCard key={unit} view={view} unit={unit} />
      ))}
    </section>
  );
}
