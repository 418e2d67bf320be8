import type { Cell } from './paste.ts';

/** A cell's input, as opposed to the tick box that selects a row. */
const CONTROL = '[data-column] > input, [data-column] > select';

export function cellAround(element: Element | null): Cell | null {
  const cell = element?.closest<HTMLElement>('[data-column]');
  return cell ? { row: Number(cell.parentElement!.dataset.row), column: cell.dataset.column! } : null;
}

/** Without a column, the row's first cell. */
export function focusCell(table: Element, row: number, column: string | null): void {
  const cells = [...table.querySelectorAll<HTMLElement>(`[data-row='${row}'] :is(${CONTROL})`)];
  const control = cells.find((each) => cellAround(each)?.column === column) ?? cells.at(0);
  control?.scrollIntoView({ block: 'center', inline: 'nearest' });
  control?.focus();
}

/**
 * Whether a left or right arrow leaves the cell: only once the caret is at that end of the text, or all of it is
 * selected.
 */
function leaves(control: HTMLElement, step: number): boolean {
  if (!(control instanceof HTMLInputElement) || control.selectionStart === null) return true;
  const { selectionStart: start, selectionEnd: end, value } = control;
  return (start === 0 && end === value.length) || (step < 0 ? end === 0 : start === value.length);
}

/** The arrows and Enter go from cell to cell, as in a spreadsheet. */
export function moveByKey(event: KeyboardEvent): void {
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  const control = event.target as HTMLElement;
  const cell = cellAround(control);
  if (!cell || altKey || ctrlKey || metaKey || (shiftKey && key !== 'Enter')) return;
  const across = key === 'ArrowLeft' || key === 'ArrowRight';
  const step = key === 'ArrowLeft' || key === 'ArrowUp' || shiftKey ? -1 : 1;
  const down = key === 'ArrowUp' || key === 'ArrowDown' || (key === 'Enter' && control.matches('input'));
  if (across ? !leaves(control, step) : !down) return;
  event.preventDefault();
  const within = across ? `[data-row='${cell.row}']` : `[data-column='${cell.column}']`;
  const line = [...control.closest('table')!.querySelectorAll<HTMLElement>(`${within} :is(${CONTROL})`)];
  line[line.indexOf(control) + step]?.focus();
}
