// One seat, on two devices.
import { expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import type { Client } from './support/client.ts';
import { Host } from './support/host.ts';
import { PASSING, playFor, playOn, RESIGNING } from './support/play.ts';

const ID = 'a'.repeat(32);

async function change(client: Client, given: object) {
  const change = {
    part: 'formations',
    holders: ['weimar'],
    reaction: 'recoil',
    answer: 'automatic',
    ...given,
  };
  await client.sync();
  client.send({ type: 'changeOrder', id: ID, change });
  return client.next('standingOrders', 'refused');
}

test('changes to standing orders from two devices both stand, and a whole copy still replaces them', async () => {
  const host = await Host.start();
  const { tokens, clients } = await host.match();
  const [phone, desktop] = [clients[ALLIED], await host.enter(tokens[ALLIED])];
  await change(desktop, { reaction: 'square', answer: 'always' });
  const orders = { formations: { weimar: { square: 'always', recoil: 'automatic' } }, units: {} };
  expect(await change(phone, {})).toEqual({ type: 'standingOrders', id: ID, orders });
  expect(await desktop.next('standingOrders')).toMatchObject({ orders });
  await clients[FRENCH].sync();
  expect(clients[FRENCH].frames.join()).not.toContain('automatic');

  await host.restart();
  const again = await host.enter(tokens[ALLIED]);
  expect(await change(again, { answer: null })).toHaveProperty('orders.formations', {
    weimar: { square: 'always' },
  });
  const whole = { type: 'standingOrders', orders: { formations: { bijlandt: { square: 50 } }, units: {} } };
  again.send(whole);
  expect(await again.next('standingOrders')).toEqual(whole);
});

test.each([
  [{ holders: ['foy'] }, 'change.holders'],
  [{ holders: ['constructor'] }, 'change.holders'],
  [{ answer: 'always' }, 'change.answer'],
])('the change %j is refused', async (given, detail) => {
  const { clients } = await (await Host.start()).match();
  expect(await change(clients[ALLIED], given)).toMatchObject({ fault: 'malformed', detail, id: ID });
});

test('a late gesture is told apart from one that was played and whose answer was lost', async () => {
  const host = await Host.start();
  const { tokens, clients } = await host.match();
  const [played, other] = [PASSING, RESIGNING].map((gesture) => clients[FRENCH].messageFor(gesture));
  await playFor(clients, FRENCH, PASSING);
  await playOn(clients, () => clients[FRENCH].seat.seq > 2);
  const phone = await host.enter(tokens[FRENCH]);
  expect(await phone.submit(played)).toMatchObject({ fault: 'stale', detail: 'played' });
  expect(await phone.submit(other)).toMatchObject({ fault: 'stale', detail: '' });
});
