import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pushService, SOON } from '../online/support/alerts.ts';
import { ask, Client, request } from '../online/support/client.ts';
import { newGame, serve } from '../online/support/farm.ts';
import { PASSING } from '../online/support/play.ts';
import { loopbackIdentity } from '../online/support/push-service.ts';
import { compiledCommand } from './compiled.ts';

const { folder, main, run } = compiledCommand();

test('serve posts to the services that its host lists, and a kill loses no alert', async () => {
  const [service, unlisted] = [await pushService(), await pushService()];
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'web/index.html'), '');
  writeFileSync(join(folder, 'mock.pem'), loopbackIdentity().cert);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', join(folder, 'mock.pem'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const start = async () => {
    const flags = ['--push-services', service.host, '--push-contact', 'club@example.org'];
    const server = await serve(main, join(folder, 'games'), flags);
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  };

  const { url, stop } = await start();
  const [french, allied] = await newGame(url, 0);
  const phone = service.phone();
  const elsewhere = { subscription: unlisted.phone().subscription, tokens: [allied] };
  expect((await request(url, 'subscribe', elsewhere)).body.fault).toBe('unknownService');
  await ask(url, 'subscribe', { subscription: phone.subscription, tokens: [allied] });
  const { key } = await ask(url, 'pushKey', {});
  phone.answers = ['hang'];
  expect(await (await Client.enter(url, french)).play(PASSING)).toBeNull();
  await expect.poll(() => service.hanging.size, SOON).toBe(1);
  await stop('SIGKILL');

  await start();
  await expect.poll(() => phone.posts.length, SOON).toBe(2);
  expect(phone.posts[1].payload).toEqual({ ...phone.posts[0].payload, kind: 'turn' });
  expect(phone.posts[1].signer).toMatchObject({ key, sub: 'mailto:club@example.org' });
});

test.each([
  ['--push-services https://127.0.0.1:1', 'host, host:port or *.domain'],
  ['--push-contact me@localhost', 'at a public domain name'],
])('serve refuses %s', async (flag, message) => {
  expect(await run(`serve --port 0 ${flag}`)).toMatchObject({
    code: 2,
    error: expect.stringContaining(message),
  });
});
