import type { JSX } from 'preact';
import { SIDE_NAMES, type Marker } from '../../battle/index.ts';
import {
  formationsOfPair,
  hexesOnMap,
  unitsActivatedBy,
  type EventOf,
  type GameEvent,
  type View,
} from '../../rules/index.ts';
import { useText } from '../kit/language.tsx';
import { useHighlighting } from './map/hex-links.tsx';
import { drawsThisTurn } from './MarkersPlayed.tsx';

/** Counted from public facts alone, so that it reveals no secret division pair or special marker. */
function activationsLeft(shown: View, draws: readonly EventOf<'marker'>[], formation: Marker): number {
  const covers = (marker: Marker): boolean =>
    marker === formation ||
    (shown.battle.markers[marker].kind === 'division' && formationsOfPair(shown, marker).includes(formation));
  if (draws.some(({ how }) => how === 'last')) return 0;
  const had = draws.filter(({ marker, activates }) => covers(activates ?? marker));
  return shown.play.due[formation] - had.length;
}

/** The formations that have yet to act this turn, with a pip for each marker. */
export function MarkersToCome({
  shown,
  events,
}: {
  shown: View;
  events: readonly GameEvent[];
}): JSX.Element | null {
  const { t } = useText();
  const highlighting = useHighlighting();
  const draws = drawsThisTurn(events);
  const waiting = shown.battle.formations
    .map(({ name, side }, formation) => ({
      name,
      side,
      formation,
      count: activationsLeft(shown, draws, formation),
    }))
    .filter(({ count }) => count > 0);
  if (waiting.length === 0) return null;
  return (
    <ul class="markers to-come" tabIndex={0} aria-label={t('app.yetToAct.formations')}>
      <li class="quiet">{t('app.yetToAct.formations')}</li>
      {waiting.map(({ name, side, formation, count }) => (
        <li
          key={formation}
          data-side={SIDE_NAMES[side]}
          {...highlighting(hexesOnMap(shown, unitsActivatedBy(shown, formation)))}
        >
          {name}
          <span class="pips" role="img" aria-label={t('app.yetToAct.markers', { count })}>
            {'•'.repeat(count)}
          </span>
        </li>
      ))}
    </ul>
  );
}
