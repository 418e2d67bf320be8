import { ALLIED, FRENCH } from '../../../src/battle/index.ts';
import { NO_ORDERS, PASS } from '../../../src/rules/index.ts';
import type { Table } from '../../../src/table/index.ts';
import { battle, tableFor } from './mirror.ts';

export const unit = (id: string): number => battle.unitById.get(id)!;
export const hex = (name: string): number => battle.grid.parse(name);
export const LIGHT = unit('foy-4e-leger');

/** QB1 at the movement step of Foy, who has orders. */
export function foyToMove(): Table {
  const table = tableFor('QB1', 'playing');
  table.act(FRENCH, PASS);
  table.act(ALLIED, PASS);
  table.act(FRENCH, { type: 'orders', ...NO_ORDERS, groups: [LIGHT] });
  table.act(ALLIED, { type: 'orders', ...NO_ORDERS });
  table.act(FRENCH, { type: 'pick', marker: battle.markerById.get('foy')! });
  return table;
}

/** QB2 at the movement step of Bachelu, who is off the map. */
export function bacheluToEnter(): Table {
  const table = tableFor('QB2', 'tray');
  table.act(ALLIED, PASS);
  table.act(FRENCH, { type: 'orders', ...NO_ORDERS });
  table.act(ALLIED, { type: 'orders', ...NO_ORDERS });
  table.act(FRENCH, { type: 'pick', marker: battle.markerById.get('bachelu')! });
  return table;
}
