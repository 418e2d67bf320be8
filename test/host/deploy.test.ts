// The files in deploy/, with the real programs.
import { spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createProgram } from '../../src/cli/program.ts';
import { writeGesture } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { findProgram } from '../browser/support/programs.ts';
import { battle } from '../online/support/client.ts';
import { Host, scratchFolder } from '../online/support/host.ts';
import { PASSING } from '../online/support/play.ts';
import { NGINX, startNginx } from './nginx.ts';

const UNIT = 'deploy/quatre-bras.service';
const lacks = (program: string | null) => !program && !process.env.CI;

/** What `serve` makes of the unit's command line. */
function optionsOfUnit() {
  const [, line] = /^ExecStart=.*bin\/quatre-bras\.js (.*)/m.exec(
    readFileSync(UNIT, 'utf8').replaceAll('\\\n', ''),
  )!;
  const program = createProgram(createText('en'));
  const serve = program.commands.find((command) => command.name() === 'serve')!.action(() => {});
  program.parse(line.split(/ +/), { from: 'user' });
  return serve.opts();
}

test('the unit starts a server where the proxy looks for it, with backups', () => {
  const { host, port, url, backupEvery } = optionsOfUnit();
  const proxy = readFileSync('deploy/nginx.conf', 'utf8');
  expect(proxy).toContain(`proxy_pass http://${host}:${port}/;`);
  expect(proxy).toContain(`location ${new URL(url).pathname} {`);
  expect(backupEvery).toBe('1d');
});

test.skipIf(lacks(findProgram(['systemd-analyze'])))('systemd finds no fault in the unit', () => {
  // It only warns of a setting that it does not know.
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', UNIT], { encoding: 'utf8' });
  expect([status, stderr.split('\n').filter((line) => line.includes('quatre-bras'))]).toEqual([0, []]);
});

test.skipIf(lacks(NGINX))(
  'through nginx, over TLS and under a path, two friends sit down, play, and go on after a restart',
  async () => {
    const root = scratchFolder();
    writeFileSync(join(root, 'index.html'), 'The app');
    const host = await Host.start({ root, trustProxy: optionsOfUnit().trustProxy });
    const folder = scratchFolder();
    const { url, ca, stop } = await startNginx(folder, host.url);
    onTestFinished(stop);

    async function send(address: string, body?: string, more = {}) {
      const headers = { 'content-type': 'application/json', ...more };
      const asking = request(address, { ca, headers, agent: false, method: body ? 'POST' : 'GET' }).end(body);
      const [response] = (await once(asking, 'response')) as [IncomingMessage];
      return { status: response.statusCode, location: response.headers.location, body: await text(response) };
    }
    const post = async (route: string, body: string) =>
      JSON.parse((await send(`${url}api/${route}`, body)).body);

    async function enter(key: string, origin = new URL(url).origin) {
      const socket = new WebSocket(`${url.replace('https', 'wss')}api/socket`, { ca, origin });
      await once(socket, 'open');
      const [frames, closed] = [on(socket, 'message'), once(socket, 'close')];
      const next = async (type: string) => {
        for (;;) {
          const message = JSON.parse(String((await frames.next()).value[0]));
          if (message.type === type) return message;
          expect(message.type).not.toBe('refused');
        }
      };
      socket.send(JSON.stringify({ type: 'hello', key }));
      const welcome = await next('welcome');
      const { seq, prompt } = welcome.update.seat;
      const gesture = writeGesture(battle, PASSING);
      const pass = () => socket.send(JSON.stringify({ type: 'play', seq: seq + 1, prompt, gesture }));
      return { welcome, next, pass, closed };
    }

    expect(await send(url.slice(0, -1))).toMatchObject({ status: 301, location: '/quatre-bras/' });
    expect(await send(url)).toMatchObject({ status: 200, body: 'The app' });
    // As large as a request with a battle may be, and twice what nginx takes by default.
    const creating = JSON.stringify({ name: 'Ney', side: 'french', scenario: 'QB1' }).padEnd(2_000_000);
    const { token } = await post('create', creating);
    const ney = await enter(token);
    const { invitation } = ney.welcome.seat;
    const friend = await post('join', JSON.stringify({ invitation, name: 'Wellington' }));
    const wellington = await enter(friend.token);
    ney.pass();
    expect((await wellington.next('update')).revision).toBe(1);

    await host.stop();
    expect([(await ney.closed)[0], (await send(url)).status]).toEqual([1001, 502]);
    await host.start();
    const again = [await enter(token), await enter(friend.token)];
    again[1].pass();
    expect((await again[0].next('update')).revision).toBe(2);

    await expect(enter(token, 'https://example.org')).rejects.toThrow('403');
    await send(`${url}api/list`, '{}', { 'x-forwarded-for': '198.18.0.1' });
    expect(JSON.parse(host.log.at(-1)!)).toMatchObject({ fault: 'malformed', address: '127.0.0.1' });
    expect(host.log.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
    expect(readFileSync(join(folder, 'access.log'), 'utf8')).not.toMatch(/[0-9a-f]{32}/);
  },
);
