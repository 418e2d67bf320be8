export { playNext, playOut } from './play-out.ts';
export { Table } from './table.ts';
