import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import {
  alertedMatch,
  alertingHost,
  allowing,
  attend,
  DAY,
  MINUTE,
  pushService,
  SECOND,
  SOON,
} from './support/alerts.ts';
import { backupOf, restoreIntoEmptyFolder } from './support/copies.ts';
import { PASSING, playFor, playOn } from './support/play.ts';

test('a post has the headers of RFC 8030, and is signed by the key that outlives a restart', async () => {
  const { host, service, clients, allied, after } = await alertedMatch({
    contact: 'mailto:club@example.org',
  });
  const { key } = await host.ask('pushKey', {});
  await playFor(clients, FRENCH, PASSING);
  await after();
  await host.restart();
  await after(3 * DAY);
  const [turn, reminder] = allied.posts;
  expect(turn.headers).toMatchObject({
    'content-encoding': 'aes128gcm',
    ttl: String((3 * DAY) / SECOND),
    urgency: 'high',
    topic: expect.stringMatching(/^[\w-]{32}$/),
  });
  expect(reminder.headers).toMatchObject({ urgency: 'normal', topic: turn.headers.topic });
  for (const { signer } of allied.posts) {
    expect(signer).toMatchObject({ key, aud: `https://${service.host}`, sub: 'mailto:club@example.org' });
    expect(signer.exp * SECOND - Date.now()).toSatisfy((left: number) => left > 0 && left < DAY);
  }
});

test('the longest alert is far within 4096 bytes', async () => {
  const { host, phoneFor, after } = await alertingHost();
  const { seat, invitation } = await host.invite();
  const phone = await phoneFor(seat.token);
  await host.ask('join', { invitation, name: '戰'.repeat(40) });
  await after();
  expect(phone.posts[0].bytes).toBeLessThan(1024);
});

describe('a service’s answer', () => {
  test.each([404, 410])('%i drops the subscription', async (status) => {
    const { clients, tokens, allied, subscribe, after } = await alertedMatch();
    allied.answers = [status];
    await playFor(clients, FRENCH, PASSING);
    await after();
    await after(3 * DAY);
    expect(allied.news()).toEqual(['turn']);
    expect(await subscribe(allied, [tokens[ALLIED]])).toMatchObject({ known: false });
  });

  test.each([400, 403, 413, 301, 307])(
    '%i drops the alert alone, and no redirect is followed',
    async (status) => {
      const { host, service, clients, allied, after } = await alertedMatch();
      allied.answers = [[status, { location: service.phone().endpoint }]];
      await playFor(clients, FRENCH, PASSING);
      await after();
      await after(DAY);
      expect(service.requests).toBe(1);
      await after(2 * DAY);
      expect(allied.news()).toEqual(['turn', 'reminder']);
      expect(host.log.join()).toContain(`"outcome":"refused","status":${status}`);
      expect(host.log.join()).not.toContain(new URL(allied.endpoint).pathname);
    },
  );

  test('a failure is tried again ever later, with what is left of its time to live', async () => {
    const { clients, allied, after } = await alertedMatch();
    allied.answers = [500, 503, 429];
    await playFor(clients, FRENCH, PASSING);
    await after();
    for (const seconds of [2, 4, 8]) {
      allied.news();
      await after(seconds * SECOND - 1);
      expect(allied.news()).toEqual([]);
      await after(1);
      expect(allied.news()).toEqual(['turn']);
    }
    await after(DAY);
    expect(allied.posts.map(({ headers }) => (3 * DAY) / SECOND - Number(headers.ttl))).toEqual([
      0, 2, 6, 14,
    ]);
  });

  test.each(['seconds', 'a date'])('Retry-After in %s holds all of the device’s alerts', async (form) => {
    const { host, clients, tokens, allied, subscribe, after } = await alertedMatch();
    const other = await host.match();
    await subscribe(allied, [tokens[ALLIED], other.tokens[ALLIED]]);
    const retryAfter = form === 'seconds' ? '120' : new Date(host.now + 2 * MINUTE).toUTCString();
    allied.answers = [[429, { 'retry-after': retryAfter }]];
    await playFor(clients, FRENCH, PASSING);
    await after();
    await playFor(other.clients, FRENCH, PASSING);
    await after(2 * MINUTE - 1);
    expect(allied.news()).toEqual(['turn']);
    await after(1);
    expect(allied.news()).toEqual(['turn', 'turn']);
  });

  test('a failed alert is not tried again once he has played, nor beside its reminder', async () => {
    const { clients, french, allied, after } = await alertedMatch();
    [french.answers, allied.answers] = [[503], [503]];
    await playFor(clients, FRENCH, PASSING);
    await after();
    await after(3 * DAY);
    expect(allied.news()).toEqual(['turn', 'reminder']);
    await playFor(clients, ALLIED, PASSING);
    await after();
    await playOn(clients, () => clients[FRENCH].seat.asked === null);
    await after(DAY);
    expect(french.news()).toEqual(['turn']);
  });

  test('none in time counts as a failure', async () => {
    const { host, clients, allied, after } = await alertedMatch({ timeoutMs: 1000 });
    allied.answers = ['hang'];
    await playFor(clients, FRENCH, PASSING);
    await after();
    expect(host.log.join()).toContain('ETIMEDOUT');
    await after(2 * SECOND);
    expect(allied.news()).toEqual(['turn', 'turn']);
  });
});

test('a service that hangs gets eight posts at a time, and holds up neither play nor another service', async () => {
  const [slow, quick] = [await pushService(), await pushService()];
  const { host, subscribe, after } = await alertingHost({
    ...allowing(slow, quick),
    timeoutMs: 10 * MINUTE,
  });
  const [first, second, third] = [await host.match(), await host.match(), await host.match()];
  const phones = Array.from({ length: 12 }, () => slow.phone());
  for (const [place, phone] of phones.entries()) {
    phone.answers = ['hang'];
    await subscribe(phone, [[first, second][place % 2].tokens[ALLIED]]);
  }
  const phone = quick.phone();
  await subscribe(phone, [third.tokens[ALLIED]]);
  for (const { clients } of [first, second]) await playFor(clients, FRENCH, PASSING);
  await expect.poll(() => slow.hanging.size, SOON).toBe(8);
  await playFor(third.clients, FRENCH, PASSING);
  await expect.poll(() => phone.posts.length, SOON).toBe(1);
  expect(slow.requests).toBe(8);
  slow.release();
  await expect.poll(() => slow.requests === 12 && slow.hanging.size, SOON).toBe(4);
  slow.release();
  await after();
  expect(phones.map((each) => each.news())).toEqual(phones.map(() => ['turn']));
});

describe('the queue', () => {
  test('outlives a restart: a held alert, and one whose post was cut short', async () => {
    const { host, service, clients, tokens, french, allied, after } = await alertedMatch();
    allied.answers = ['hang'];
    await playFor(clients, FRENCH, PASSING);
    await expect.poll(() => service.hanging.size, SOON).toBe(1);
    await host.restart();
    await after(2 * SECOND);
    expect(allied.news()).toEqual(['turn', 'turn']);

    const again = await Promise.all(tokens.map((token) => host.enter(token)));
    await attend(again[FRENCH], true);
    await playFor(again, ALLIED, PASSING);
    await host.restart();
    await after(MINUTE);
    expect(french.news()).toEqual(['turn']);
  });

  test('of a restored backup is not sent, but its keys and devices stand, and the reminder starts again', async () => {
    const { host, clients, allied, after } = await alertedMatch();
    const { key } = await host.ask('pushKey', {});
    await attend(clients[ALLIED], true);
    await playFor(clients, FRENCH, PASSING);
    const backup = await backupOf(host);
    host.now += 2 * DAY;
    await restoreIntoEmptyFolder(host, backup);
    await after();
    await after(3 * DAY - SECOND);
    expect(allied.news()).toEqual([]);
    await after(SECOND);
    expect([allied.news(), allied.posts[0].signer.key]).toEqual([['reminder'], key]);
  });

  test('does not repeat an alert while the disk refuses to note it', async () => {
    const { host, service, clients, allied, after } = await alertedMatch();
    allied.answers = ['hang'];
    await playFor(clients, FRENCH, PASSING);
    await expect.poll(() => service.hanging.size, SOON).toBe(1);
    host.opened.database.exec('PRAGMA query_only = ON');
    service.release();
    const complaints = () => host.log.filter((line) => line.includes('queue of alerts')).length;
    await expect.poll(complaints, SOON).toBe(1);
    await new Promise((done) => setTimeout(done, 100));
    host.opened.database.exec('PRAGMA query_only = OFF');
    await after();
    expect([allied.news(), complaints()]).toEqual([['turn'], 1]);
  });

  test('posts nothing to a service that the host has since taken off the list', async () => {
    const { host, service, after } = await alertedMatch();
    host.setting.push = { ...host.setting.push, services: [] };
    await host.restart();
    await after(3 * DAY);
    expect([service.requests, await host.ask('pushKey', {})]).toEqual([0, { key: null }]);
    expect(host.log.join()).toContain('no longer on the list');
  });

  test('posts nothing to a service whose certificate is not trusted', async () => {
    const { host, service, after } = await alertedMatch({ certificate: undefined });
    await after(3 * DAY);
    expect(service.requests).toBe(0);
    expect(host.log.join()).toContain('SELF_SIGNED');
  });
});
