export { playNext, playOut } from './play-out.ts';
export { Table } from './table.ts';
export { levelAt, OCCUPANTS, peopleAt, seatsSchema, TWO_PEOPLE, type Occupant, type Seats } from './seats.ts';
export { openSeating, printSeating, type Seating } from './files.ts';
