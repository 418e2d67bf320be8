import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { contactFor, isContact } from '../../src/server/push/contact.ts';
import { BROWSER_SERVICES, readService, serviceOf } from '../../src/server/push/services.ts';
import { alertedMatch, alertingHost, DAY, MINUTE, pushService } from './support/alerts.ts';
import { PASSING, playFor } from './support/play.ts';

const STRANGER = '0'.repeat(32);

// Strings only: nothing here is posted to.
describe('the list of services', () => {
  test.each([
    'https://fcm.googleapis.com/fcm/send/a',
    'https://FCM.googleapis.com:443/wp/a',
    'https://updates.push.services.mozilla.com/wpush/v2/a',
    'https://web.push.apple.com/a',
    'https://wns2-par02p.notify.windows.com/w/?token=a',
  ])('allows %s', (endpoint) => expect(serviceOf(BROWSER_SERVICES, endpoint)).toBeDefined());

  test.each([
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://web.push.apple.com:8443/a',
    'https://fcm.googleapis.com.example.org/a',
    'https://a.fcm.googleapis.com/a',
    'https://fcm.googleapis.com@example.org/a',
    'https://a:b@fcm.googleapis.com/a',
    'https://example.org\\@fcm.googleapis.com/a',
    'https://example.org/fcm.googleapis.com',
    'https://example.org#.push.apple.com',
    'https://notpush.apple.com/a',
    'https://127.0.0.1/a',
    'fcm.googleapis.com',
  ])('refuses %s', (endpoint) => expect(serviceOf(BROWSER_SERVICES, endpoint)).toBeUndefined());

  test('is written as hosts, with a port or a wildcard', () => {
    const good = ['Push.Example.org:443', '127.0.0.1:8443', '[::1]:8443', '*.example.org:8443'];
    expect(good.map(readService)).toEqual(['push.example.org', ...good.slice(1)]);
    const bad = [
      'https://example.org',
      'example.org/push',
      '*',
      '*.',
      '*.org',
      '*.0.1',
      'a.*.org',
      'a:b',
      'a@b',
    ];
    expect(bad.map(readService)).toEqual(bad.map(() => null));
  });
});

test('the contact is the host’s, or else the site’s own address, and always at a public name', async () => {
  expect(contactFor('mailto:a@example.org', 'https://club.example.org')).toBe('mailto:a@example.org');
  for (const site of ['', 'null', 'http://club.example.org', 'https://localhost', 'https://192.168.1.2'])
    expect(contactFor(undefined, site)).toBe('mailto:nobody@example.org');
  expect(['mailto:a@localhost', 'mailto:a@club.local', 'mailto: a@example.org'].filter(isContact)).toEqual(
    [],
  );

  const { host, tokens, allied } = await alertedMatch();
  const [origin, token] = ['https://club.example.org', tokens[ALLIED]];
  await host.request('subscribe', { subscription: allied.subscription, tokens: [token] }, { origin });
  await host.ask('testAlert', { endpoint: allied.endpoint, token });
  expect(allied.posts[0].signer.sub).toBe(origin);
});

describe('a subscription', () => {
  test('is refused with its cause, and kept only for a seat’s holder', async () => {
    const { host, service, subscribe, count } = await alertingHost();
    const { game, invitation, tokens } = await host.match();
    const [phone, unlisted] = [service.phone(), await pushService()];
    const { subscription, endpoint } = phone;
    const { keys } = subscription;
    const faultOf = async (change: object) => {
      const { status, body } = await host.request('subscribe', {
        subscription: { ...subscription, ...change },
        tokens,
      });
      return `${status} ${body.fault} ${body.detail}`;
    };
    expect([
      await faultOf({ endpoint: unlisted.phone().endpoint }),
      await faultOf({ endpoint: endpoint.replace('https', 'http') }),
      await faultOf({ endpoint: 'nowhere' }),
      await faultOf({ endpoint: `${endpoint}\0a` }),
      await faultOf({ endpoint: endpoint + 'a'.repeat(2048) }),
      await faultOf({ keys: { ...keys, p256dh: `B${'A'.repeat(86)}` } }),
      await faultOf({ keys: { ...keys, auth: 'short' } }),
      await faultOf({ expirationTime: host.now }),
    ]).toEqual([
      `400 unknownService ${unlisted.host}`,
      `400 unknownService http://${service.host}`,
      ...['endpoint', 'endpoint', 'endpoint', 'keys.p256dh', 'keys.auth', 'expirationTime'].map(
        (field) => `400 malformed subscription.${field}`,
      ),
    ]);
    expect((await subscribe(phone, [game, invitation, STRANGER])).handles).toEqual([null, null, null]);
    expect([count('devices'), service.requests, unlisted.requests]).toEqual([0, 0, 0]);
  });

  test('keeps its handles and rings once when sent again, and stops for a seat that is left out', async () => {
    const { host, clients, tokens, allied, subscribe, after } = await alertedMatch();
    const other = await host.match();
    const both = [tokens[ALLIED], other.tokens[ALLIED]];
    const { handles } = await subscribe(allied, both);
    expect(await subscribe(allied, [...both, both[0]])).toEqual({
      handles: [...handles, handles[0]],
      known: true,
    });
    await playFor(clients, FRENCH, PASSING);
    await after();
    await subscribe(allied, [both[1]]);
    await after(3 * DAY);
    await playFor(other.clients, FRENCH, PASSING);
    await after();
    expect(allied.posts.map(({ payload }) => payload.handle)).toEqual(handles);
  });

  test('is ended by its device, by its expiry, and when it has no seat left', async () => {
    const { host, service, clients, tokens, french, allied, after, count } = await alertedMatch();
    const subscription = { ...service.phone().subscription, expirationTime: host.now + DAY };
    await host.ask('subscribe', { subscription, tokens: [tokens[ALLIED]] });
    await host.ask('unsubscribe', { endpoint: allied.endpoint });
    await after(DAY);
    await playFor(clients, FRENCH, PASSING);
    await after();
    expect([service.requests, count('devices')]).toEqual([0, 1]);
    await host.ask('subscribe', { subscription: french.subscription, tokens: [] });
    host.now += DAY;
    await expect.poll(() => count('devices') + count('alerts')).toBe(0);
  });

  test('hands its waiting alerts to the one that replaces it', async () => {
    const { service, tokens, french, subscribe, after, count } = await alertedMatch();
    const renewed = service.phone();
    await after(DAY);
    await subscribe(renewed, [tokens[FRENCH]], { replaces: french.endpoint });
    await after(2 * DAY);
    expect([french.news(), renewed.news(), count('devices')]).toEqual([[], ['reminder'], 2]);
  });

  test('past a seat’s eighth takes the place of the one longest unheard from', async () => {
    const { host, clients, tokens, allied, subscribe, phoneFor, after } = await alertedMatch();
    const others = [];
    for (let more = 0; more < 8; more++) {
      host.now += MINUTE;
      await subscribe(allied, [tokens[ALLIED]]);
      others.push(await phoneFor(tokens[ALLIED]));
    }
    await playFor(clients, FRENCH, PASSING);
    await after();
    expect([allied, ...others].map(({ posts }) => posts.length)).toEqual([1, 0, 1, 1, 1, 1, 1, 1, 1]);
  });
});

test('a test says how it went, only for a subscribed seat, five times a minute', async () => {
  const { host, tokens, allied, after } = await alertedMatch();
  const request = { endpoint: allied.endpoint, token: tokens[ALLIED] };
  const send = async (change = {}) => (await host.request('testAlert', { ...request, ...change })).body;
  expect(await send({ token: tokens[FRENCH] })).toMatchObject({ fault: 'notSubscribed' });
  expect(await send({ token: STRANGER })).toMatchObject({ fault: 'unknownKey' });
  allied.answers = [201, 403, 503];
  expect([await send(), await send(), await send()]).toEqual([
    { outcome: 'sent', status: 201 },
    { outcome: 'refused', status: 403 },
    { outcome: 'delayed', status: 503 },
  ]);
  await send();
  await send();
  const { status, headers } = await host.request('testAlert', request);
  expect([status, headers.get('retry-after'), allied.news().length]).toEqual([429, '60', 5]);
  await after(MINUTE);
  allied.answers = [410];
  expect([await send(), await send()]).toMatchObject([{ outcome: 'gone' }, { fault: 'notSubscribed' }]);
});
