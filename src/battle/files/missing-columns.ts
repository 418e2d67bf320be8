import { faultOf, isBlocking, type Fault } from '../faults.ts';
import { fits } from './layout.ts';
import type { TableRead } from './rows.ts';
import { predates, type Row, type TableOf } from './table.ts';

export function isMisspelling(fault: Fault): boolean {
  return fault.code === 'unknownColumn' && isBlocking(fault);
}

/**
 * The faults for missing columns. An optional column that the rules read is reported too if the file has unread
 * columns, since one may be it under another heading. That is only a warning if none of their cells would fit it.
 */
export function missingColumnsIn(
  table: TableOf,
  { columns, faults, header, rows, unread }: TableRead,
): Fault[] {
  const misspelt = faults.filter(isMisspelling);
  const others = unread.filter(({ heading }) => !misspelt.some(({ column }) => column === heading));
  const headings = others.map(({ heading, columnIndex }) => heading || `#${columnIndex + 1}`).join(', ');
  return table.columns.flatMap((column) => {
    const { name, optional } = column;
    if (columns.includes(name) || misspelt.some(({ suggestion }) => suggestion === name)) return [];
    if (others.length === 0) return optional ? [] : [faultOf('missingColumn', { name }, { row: header })];
    const isUsed = (row: Row): boolean =>
      columns.some((each) => table.later?.includes(each)) || (table.uses?.(row, name) ?? true);
    if (optional && (table.notes?.includes(name) || predates(table, columns, name) || !rows.some(isUsed)))
      return [];
    const isDoubt = optional && !others.some(({ cells }) => cells.some((cell) => fits(column, cell)));
    return [
      faultOf('unreadColumn', { name, headings }, { row: header, ...(isDoubt && { severity: 'warning' }) }),
    ];
  });
}
