import type { JSX } from 'preact';
import { NEVER, SIDE_NAMES, sideNamed, type Marker } from '../../../battle/index.ts';
import { usesLeft, type View } from '../../../rules/index.ts';
import { describeProfile } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { Value } from '../../kit/Value.tsx';
import { Chart, type ChartRow } from './Chart.tsx';

const RATINGS = ['orders', 'range', 'modifier', 'movement'] as const;

export function CommandCharts({ shown }: { shown: View }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario } = shown;
  const named = (marker: Marker): JSX.Element => (
    <span data-side={SIDE_NAMES[battle.markers[marker].side]}>{battle.markers[marker].name}</span>
  );
  const initiative = (list: string, marker: Marker): JSX.Element => (
    <Value battle={battle} path={`${list}.${battle.markers[marker].id}.initiative`} />
  );
  const scheduled = (path: string, wording: string): JSX.Element => (
    <Value battle={battle} path={`scenarios.${scenario.id}.${path}`}>
      {wording}
    </Value>
  );
  const formations = [...battle.formations.keys()].filter((each) => scenario.markerTurns[each][0] !== NEVER);
  const membersOf = (division: Marker): Marker[] =>
    battle.markers[division].formations.filter((each) => formations.includes(each));
  const divisions = [...battle.markers.keys()].filter(
    (marker) => battle.markers[marker].kind === 'division' && membersOf(marker).length > 0,
  );
  const commanders = battle.data.commanders.filter(
    ({ side }) => scenario.commanderArrivals[sideNamed(side)].turn !== NEVER,
  );

  return (
    <>
      <Chart
        title={t('app.reference.command.commanders')}
        columns={RATINGS.map((rating) => t(`app.reference.command.rating.${rating}`))}
        rows={commanders.map(({ id, name, side }) => [
          <span data-side={side}>{name}</span>,
          ...RATINGS.map((rating) => (
            <Value battle={battle} path={`commanders.${id}.${rating}`} adds={rating === 'modifier'} />
          )),
        ])}
      />
      <Chart
        title={t('app.orders.specials')}
        columns={[t('app.step.pick'), t('app.reference.command.fromTurn'), t('app.reference.command.uses')]}
        rows={scenario.specials.map(({ marker, fromTurn, uses }) => [
          <>
            {named(marker)} <small>{describeProfile(text, battle, marker)}</small>
          </>,
          initiative('specialMarkers', marker),
          scheduled('specialMarkers', String(fromTurn)),
          scheduled('specialMarkers', `${usesLeft(shown, marker)} / ${uses}`),
        ])}
      />
      <Chart
        title={t('app.reference.command.formations')}
        columns={[t('app.step.pick'), t('app.reference.command.markersFrom')]}
        rows={formations.map((formation) => [
          named(formation),
          initiative('formations', formation),
          scheduled('markersFromTurn', scenario.markerTurns[formation].join(', ')),
        ])}
      />
      <Chart
        title={t('app.reference.command.divisions')}
        columns={[t('app.step.pick')]}
        rows={divisions.map((marker): ChartRow => [
          <>
            {named(marker)}{' '}
            <small>
              {membersOf(marker)
                .map((each) => battle.markers[each].name)
                .join(', ')}
            </small>
          </>,
          initiative('divisions', marker),
        ])}
      />
    </>
  );
}
