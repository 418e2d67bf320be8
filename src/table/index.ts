export { playNext, playOut } from './play-out.ts';
export { Table } from './table.ts';
export { levelAt, OCCUPANTS, peopleAt, seatsSchema, TWO_PEOPLE, type Seats } from './seats.ts';
export {
  gameNameOf,
  MAX_GAME_NAME_LENGTH,
  openSeating,
  printSeating,
  readSeating,
  writeExtras,
  type Seating,
} from './files.ts';
export { perform, readGesture, writeGesture, type Gesture } from './gestures.ts';
export * from './away-protocol.ts';
export * from './protocol.ts';
export * from './push-protocol.ts';
export {
  fitsBattle,
  NO_STANDING_ORDERS,
  reactionsOf,
  answerByStandingOrders,
  standingOrdersSchema,
  type StandingOrder,
  type Instructions,
  type StandingOrders,
} from './standing-orders.ts';
