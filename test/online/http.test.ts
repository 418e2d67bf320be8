import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/server/index.ts';
import { Client } from './support/client.ts';
import { Host, scratchFolder } from './support/host.ts';

describe('a request that offers HTTP/2, as curl --http2 does,', () => {
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
    'content-type': 'application/json',
  };
  async function offering(url: string, body?: string) {
    const sent = request(url, { method: body ? 'POST' : 'GET', headers, agent: false }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return [response.statusCode, await text(response)];
  }
  function site() {
    const root = scratchFolder();
    writeFileSync(join(root, 'index.html'), 'app');
    return root;
  }

  test('is served, with its body', async () => {
    const { url } = await Host.start({ root: site() });
    expect(await offering(url)).toEqual([200, 'app']);
    expect(await offering(`${url}api/health`)).toEqual([200, expect.stringContaining('"ok"')]);
    const game = JSON.stringify({ name: 'Ney', side: 'french', scenario: 'QB1' });
    for (const body of [game, ' '.repeat(500_000) + game])
      expect(await offering(`${url}api/create`, body)).toEqual([200, expect.stringContaining('"token"')]);
  });

  test('is served with online play off', async () => {
    const { url, close } = await startServer({ root: site(), host: '127.0.0.1', port: 0 });
    onTestFinished(close);
    expect(await offering(url)).toEqual([200, 'app']);
    expect(await offering(`${url}host.json`)).toEqual([200, '{"online":false}']);
  });
});

describe('the hint that --trust-proxy may be missing', () => {
  const hintsOf = ({ log }: Host) =>
    log.filter((line) => line.includes('--trust-proxy')).map((line) => JSON.parse(line));

  test.each([
    [undefined, 'x-forwarded-for'],
    [undefined, 'forwarded'],
    ['10.0.0.0/8, ::1', 'x-forwarded-host'],
  ])('is logged once, trusting %s, for %s', async (trustProxy, header) => {
    const host = await Host.start({ trustProxy });
    await host.health();
    expect(hintsOf(host)).toEqual([]);
    await Client.open(host.url, { [header]: '198.18.0.1' });
    await host.request('list', { tokens: [] }, { [header]: '198.18.0.1' });
    expect(hintsOf(host)).toMatchObject([{ level: 40, address: '127.0.0.1' }]);
  });

  test('is not logged for a trusted proxy', async () => {
    const host = await Host.start({ trustProxy: '::1, 127.0.0.0/8' });
    for (const header of ['x-forwarded-for', 'x-forwarded-proto'])
      await host.request('list', { tokens: [] }, { [header]: '198.18.0.1' });
    expect(hintsOf(host)).toEqual([]);
  });
});
