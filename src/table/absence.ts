// Converts an absence (see `away-protocol.ts`) from and to its named form, and checks it against the battle.
import type { Absence } from '../ai/subordinates/absence.ts';
import type { OrdersAhead } from '../ai/subordinates/orders-ahead.ts';
import { NO_HEX, type Battle, type Marker, type MarkerInfo, type Side } from '../battle/index.ts';
import type { NamedAbsence } from './away-protocol.ts';
import { readDelegations } from './delegations.ts';

function withMarkers<From, To>(ahead: OrdersAhead<From>, convert: (marker: From) => To): OrdersAhead<To> {
  const { formations, pair, specials, reserves, first } = ahead;
  return {
    ...ahead,
    formations: formations.map(convert),
    pair: pair === null ? null : convert(pair),
    specials: specials.map(convert),
    reserves: reserves.map(convert),
    first: first === null ? null : convert(first),
  };
}

/** The absence must have passed `misfitIn`. */
export function readAbsence(battle: Battle, { missions, formations, ahead, army }: NamedAbsence): Absence {
  const markerOf = (id: string): Marker => battle.markers.findIndex((marker) => marker.id === id);
  return {
    missions: readDelegations(battle, missions),
    formations: new Map(Object.entries(formations).map(([id, limits]) => [markerOf(id), limits])),
    ahead: ahead && withMarkers(ahead, markerOf),
    army,
  };
}

export function writeOrdersAhead({ markers }: Battle, ahead: OrdersAhead): NamedAbsence['ahead'] {
  return withMarkers(ahead, (marker) => markers[marker].id);
}

/** The path of the first field that names what is not the side's own, or names it too often; null if there is none. */
export function misfitIn(battle: Battle, side: Side, absence: NamedAbsence): string[] | null {
  const { missions, formations, ahead } = absence;
  const own = new Map(battle.markers.flatMap((each) => (each.side === side ? [[each.id, each.kind]] : [])));
  const are = (ids: readonly (string | null)[], ...kinds: MarkerInfo['kind'][]): boolean =>
    ids.length <= 2 * own.size &&
    ids.every((id) => id === null || kinds.some((kind) => kind === own.get(id)));
  const areOnMap = Object.values(missions).every(
    ({ mission }) =>
      !mission ||
      (battle.grid.parse(mission.hex) !== NO_HEX && mission.met.length <= battle.formations.length),
  );
  const fits = {
    missions: are(Object.keys(missions), 'formation') && areOnMap,
    formations: are(Object.keys(formations), 'formation'),
    ...(ahead && {
      'ahead.formations': are(ahead.formations, 'formation'),
      'ahead.pair': are([ahead.pair], 'division'),
      'ahead.specials': are(ahead.specials, 'special'),
      'ahead.reserves': are(ahead.reserves, 'formation'),
      'ahead.first': are([ahead.first], 'formation', 'division'),
    }),
  };
  return (
    Object.entries(fits)
      .find(([, fit]) => !fit)?.[0]
      .split('.') ?? null
  );
}

/** Whether an absence lets the computer choose anything, which both players must have agreed to. */
export function needsSubordinates({ missions, formations, army }: NamedAbsence): boolean {
  return Object.keys({ ...missions, ...formations }).length > 0 || Object.values(army).includes('staff');
}
