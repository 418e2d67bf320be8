import { randomBytes } from 'node:crypto';
import type { Side } from '../../../src/battle/index.ts';
import { isDeciding, isOver } from '../../../src/rules/index.ts';
import type { AbsenceChange } from '../../../src/table/index.ts';
import { ask, battle, Client } from './client.ts';

export const NO_LIMITS = { attack: false, within: 0, reports: false };

/** Every formation to its subordinate, and the rest to the staff. */
export function everythingLeft(side: Side, limits = NO_LIMITS): AbsenceChange {
  const own = battle.formations.filter((formation) => formation.side === side);
  return {
    formations: Object.fromEntries(own.map(({ id }) => [id, limits])),
    army: { orders: 'staff', pick: 'staff', commander: 'staff' },
  };
}

export function leave(client: Client, change: unknown) {
  client.send({ type: 'away', id: randomBytes(16).toString('hex'), change });
  return client.next('away', 'refused');
}

/** Both sides keep their set-up, which brings the first phase A. */
export async function deploy(clients: readonly Client[]) {
  for (const client of clients) {
    await client.play({ kind: 'act', action: { type: 'pass' } });
    await Promise.all(clients.map((each) => each.reach(client.received.revision)));
  }
}

/** A game that goes on with nobody at the table. Returns its seats' tokens. */
export async function gameLeftToDeputies(url: string, headers?: Record<string, string>) {
  const game = { name: 'Ney', side: 'french', scenario: 'QB1', aids: { subordinates: true } } as const;
  const { token } = await ask(url, 'create', game, headers);
  const french = await Client.enter(url, token, undefined, headers);
  const invitation = french.welcome.seat!.invitation!;
  const tokens = [token, (await ask(url, 'join', { invitation, name: 'Wellington' }, headers)).token];
  const clients = [french, await Client.enter(url, tokens[1], undefined, headers)];
  await deploy(clients);
  for (const side of [0, 1] as const) await leave(clients[side], everythingLeft(side));
  await Promise.all(clients.map((client) => client.close()));
  return tokens;
}

/** Follows a game until no deputy is at work: each side that is to decide has been asked. */
export async function untilAsked(clients: readonly Client[]) {
  const isStill = () =>
    clients.every(
      ({ received, seat }, side) => (seat.asked !== null) === isDeciding(received.view, side as Side),
    ) && clients[0].received.revision === clients[1].received.revision;
  while (!isStill()) await new Promise((done) => setTimeout(done, 2));
}

/** How many gestures each of these games has had, and whether it is over. */
export async function progressOf(url: string, tokens: readonly string[], headers?: Record<string, string>) {
  const progress = [];
  for (const token of tokens) {
    const client = await Client.enter(url, token, undefined, headers);
    progress.push({ revision: client.received.revision, isOver: isOver(client.received.view) });
    await client.close();
  }
  return progress;
}
