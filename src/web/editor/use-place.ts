import { useLayoutEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import { seatsSchema } from '../../table/index.ts';
import { editorAddressOf } from '../address.ts';
import { PAGES, type Page, type Sought } from './bench.ts';

const placeSchema = z.object({
  page: z.enum(PAGES).catch('map'),
  scenario: z.int().min(0).catch(0),
  seats: seatsSchema,
});
export type Place = z.infer<typeof placeSchema>;

/** Where one is in the editor. It is kept in the tab's history, to come back to after a reload or a game. */
export function usePlace(id: string): [Place, (change: Partial<Place>) => void] {
  const [place, setPlace] = useState(() => placeSchema.parse({ ...(history.state as object) }));
  useLayoutEffect(() => history.replaceState(place, '', editorAddressOf(id)), [place, id]);
  return [place, (change) => setPlace((old) => ({ ...old, ...change }))];
}

const HOMES: Record<string, Page | undefined> = {
  map: 'map',
  units: 'counters',
  commanders: 'command',
  formations: 'command',
  divisions: 'command',
  specialMarkers: 'command',
  charts: 'charts',
  scenarios: 'scenarios',
};

/** Where a value is edited. */
export function placeOf({ path: [first, second] }: Sought): Partial<Place> {
  if (first === 'map' && ['rows', 'columns', 'westernRows'].includes(String(second))) return { page: 'scan' };
  const page = HOMES[first] ?? 'files';
  return page === 'scenarios' && typeof second === 'number' ? { page, scenario: second } : { page };
}
