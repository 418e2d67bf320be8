import type { JSX } from 'preact';
import { NEVER, SIDE_NAMES, SIDES, type Marker, type Side, type Unit } from '../../../battle/index.ts';
import { ELIMINATED, ratingsOf, ROUTED, WAITING, type View } from '../../../rules/index.ts';
import { describeSide, type Text } from '../../../text/index.ts';
import { CounterFace } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { stateOf } from '../map/scene.ts';

function stationOf({ t }: Text, shown: View, unit: Unit): string {
  const { battle, scenario, position } = shown;
  if (position.step[unit] === ELIMINATED) return t('terms.step.eliminated');
  if (position.hex[unit] === WAITING)
    return t('app.reference.armies.due', { turn: scenario.arrivals[unit].turn });
  const state = stateOf(shown, unit);
  const hex = battle.grid.name(position.hex[unit]);
  return state === 'goodOrder' ? hex : `${hex}, ${t(`terms.step.${state}`)}`;
}

function Formation({ shown, formation }: { shown: View; formation: Marker }): JSX.Element {
  const text = useText();
  const { battle, scenario, position } = shown;
  const { name, division } = battle.formations[formation];
  const remarks = [
    ...(division === null
      ? []
      : [text.t('app.reference.armies.division', { name: battle.markers[division].name })]),
    ...(scenario.reservePrices[formation] && !position.committed[formation]
      ? [text.t('app.reference.armies.reserve')]
      : []),
    ...(position.demoralised[formation] ? [text.t('app.inspector.demoralised')] : []),
  ];
  return (
    <section>
      <h4>
        {name} <small>{remarks.join(' · ')}</small>
      </h4>
      <ul>
        {scenario.formationUnits[formation].map((unit) => {
          const lost = position.step[unit] === ELIMINATED;
          return (
            <li key={unit} data-listed={battle.units[unit].id} data-lost={lost ? '' : undefined}>
              <CounterFace
                battle={battle}
                unit={unit}
                state={lost ? 'goodOrder' : stateOf(shown, unit)}
                ratings={lost ? battle.units[unit].goodOrder : ratingsOf(shown, unit)}
              />
              <span>{battle.units[unit].name}</span>
              <small>{stationOf(text, shown, unit)}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Army({ shown, side }: { shown: View; side: Side }): JSX.Element {
  const text = useText();
  const { battle, scenario, position } = shown;
  const units = [...battle.units.keys()].filter(
    (unit) => battle.units[unit].side === side && scenario.arrivals[unit].turn < NEVER,
  );
  const at = (step: number): Unit[] => units.filter((unit) => position.step[unit] === step);
  const strengthOf = (some: readonly Unit[]): number =>
    some.reduce((sum, unit) => sum + battle.units[unit].goodOrder.strength, 0);
  return (
    <section class="army" data-side={SIDE_NAMES[side]}>
      <h3>{describeSide(text, side)}</h3>
      <p>
        {text.t('app.reference.armies.losses', {
          lost: at(ELIMINATED).length,
          units: units.length,
          lostStrength: strengthOf(at(ELIMINATED)),
          strength: strengthOf(units),
          routed: at(ROUTED).length,
        })}
      </p>
      {battle.formations.map(
        (each, formation) =>
          each.side === side &&
          scenario.formationUnits[formation].length > 0 && (
            <Formation key={formation} shown={shown} formation={formation} />
          ),
      )}
    </section>
  );
}

/** The order of battle, with each unit's whereabouts and each side's losses. */
export function OrderOfBattle({ shown }: { shown: View }): JSX.Element {
  const { t } = useText();
  return (
    <div class="charts" tabIndex={0} role="group" aria-label={t('app.reference.page.armies')}>
      <p class="quiet whole">{t('app.reference.armies.key')}</p>
      {SIDES.map((side) => (
        <Army key={side} shown={shown} side={side} />
      ))}
    </div>
  );
}
