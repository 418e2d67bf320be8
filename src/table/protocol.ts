// What a page and a server say to each other, as docs/protocol.md explains. What a page sends has a schema; what a
// server sends has a type. Alerts are in push-protocol.ts, and play in a player's absence in away-protocol.ts.

// The HTTP requests, and their answers.
export * from './request-protocol.ts';
// The messages of a game's WebSocket.
export * from './socket-protocol.ts';
// Why the server refuses a request or a message.
export * from './server-faults.ts';

export { keySchema } from './key.ts';
export { asOneLine } from './one-line.ts';
export { withChange, type OrderChange } from './order-change.ts';
