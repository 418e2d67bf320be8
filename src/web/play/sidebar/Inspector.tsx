import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES, type Hex, type Unit } from '../../../battle/index.ts';
import { inGoodOrder, isTroops, ratingsOf, unitsIn, type View } from '../../../rules/index.ts';
import { describeGround, describeHexName } from '../../../text/ground.ts';
import { describeFacing } from '../../../text/index.ts';
import { CounterFace } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { Value } from '../../kit/Value.tsx';
import { stateOf, statusIn } from '../map/scene.ts';

const COUNTER_SIDES = ['goodOrder', 'disordered'] as const;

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

export function Inspector({ view, hex }: { view: View; hex: Hex | null }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, position } = view;
  if (hex === null) return <p class="inspector quiet">{t('app.inspector.empty')}</p>;

  return (
    <section class="inspector" tabIndex={0} aria-label={t('app.inspector.title')}>
      <h2>{describeHexName(text, battle, hex)}</h2>
      <p>{describeGround(text, battle, hex)}</p>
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
