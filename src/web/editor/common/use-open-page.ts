import { useLayoutEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import type { BattleData } from '../../../battle/index.ts';
import { seatsSchema } from '../../../table/index.ts';
import { editorAddressOf } from '../../kit/address.ts';
import { keepInHistory, keptInHistory } from '../../kit/tab-history.ts';
import type { FieldPath } from '../../storage/battles/pending.ts';
import { PAGES, type Page, type JumpTarget } from './editing.ts';

const openPageSchema = z.object({
  page: z.enum(PAGES).catch('map'),
  scenario: z.int().min(0).catch(0),
  seats: seatsSchema,
});
type OpenPage = z.infer<typeof openPageSchema>;

/** Where one is in the editor. It is kept in the tab's history, to come back to after a reload or a game. */
export function useOpenPage(id: string, first: Page): [OpenPage, (change: Partial<OpenPage>) => void] {
  const [opened, setOpened] = useState(() => openPageSchema.parse({ page: first, ...keptInHistory() }));
  useLayoutEffect(() => {
    const remembered = keptInHistory().page === opened.page ? keptInHistory() : {};
    keepInHistory({ ...remembered, ...opened }, editorAddressOf(id));
  }, [opened, id]);
  return [opened, (change) => setOpened((old) => ({ ...old, ...change }))];
}

const HOMES: Record<string, Page | undefined> = {
  map: 'map',
  sides: 'armies',
  units: 'counters',
  commanders: 'command',
  formations: 'command',
  divisions: 'command',
  specialMarkers: 'command',
  charts: 'charts',
  scenarios: 'scenarios',
  dispatches: 'scenarios',
};

/** Where a value is edited. */
export function openPageOf({ path: [first, second] }: JumpTarget): Partial<OpenPage> {
  if (first === 'scan') return { page: 'scan' };
  if (first === 'map' && ['rows', 'columns', 'westernRows'].includes(String(second))) return { page: 'scan' };
  if (first === 'charts' && second === 'rules') return { page: 'rules' };
  const page = HOMES[first] ?? 'files';
  return first === 'scenarios' && typeof second === 'number' ? { page, scenario: second } : { page };
}

export function jumpTargetOfField({ scenarios }: BattleData, field: FieldPath): JumpTarget {
  if (field[0] !== 'scenarios') return { path: field, field };
  const scenario = scenarios.findIndex(({ id }) => id === field[1]);
  return { path: scenario < 0 ? ['scenarios'] : ['scenarios', scenario], field };
}

/** A choice made on a page. It is kept in the tab's history, so it survives a reload but not a change of page. */
export function useRemembered(name: string): [string | null, (value: string | null) => void] {
  const [value, setValue] = useState(() => z.string().safeParse(keptInHistory()[name]).data ?? null);
  const remember = (next: string | null): void => {
    keepInHistory({ ...keptInHistory(), [name]: next });
    setValue(next);
  };
  return [value, remember];
}
