import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { seedFrom } from '../../../src/rules/index.ts';
import {
  openDatabase,
  startServer,
  type Limits,
  type OpenDatabase,
  type RunningServer,
  type ServerOptions,
  type System,
} from '../../../src/server/index.ts';
import type { PushOptions } from '../../../src/server/push/context.ts';
import type { RequestTo, RouteName } from '../../../src/table/index.ts';
import { ask, Client, request } from './client.ts';

export interface Setting extends Pick<ServerOptions, 'trustProxy'> {
  readonly root?: string;
  readonly limits?: Partial<Limits>;
  readonly origins?: string[];
  /** No push service is allowed but those that a test lists. */
  push?: PushOptions;
  /** Every game takes the seed that this stands for. */
  readonly phrase?: string;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quatre-bras-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A server on loopback, with its keys, dice and clock fixed. */
export class Host {
  readonly folder = mkdtempSync(join(tmpdir(), 'quatre-bras-'));
  readonly log: string[] = [];
  now = 1_000_000;
  phrase: string;
  url = '';
  /** How many it has given. */
  keys = 0;
  opened!: OpenDatabase;
  readonly setting: Setting;
  private server: RunningServer | null = null;

  constructor(setting: Setting) {
    this.setting = setting;
    this.phrase = setting.phrase ?? 'online';
  }

  /** For the test in hand. */
  static async start(setting: Setting = {}) {
    const host = new Host(setting);
    onTestFinished(() => host.close());
    await host.start();
    return host;
  }

  /** On the same port as before, if it has run. */
  async start() {
    const { root = this.folder, limits, origins, trustProxy, push } = this.setting;
    const system: System = {
      key: () => seedFrom(`key ${this.keys++}`).slice(0, 32),
      seed: () => seedFrom(this.phrase),
      now: () => this.now,
    };
    this.opened = await openDatabase(this.folder);
    this.server = await startServer({
      root,
      host: '127.0.0.1',
      port: this.url ? Number(new URL(this.url).port) : 0,
      trustProxy,
      // The clock stands still, so no allowance is earned back.
      online: {
        ...this.opened,
        origins,
        system,
        push: { services: [], ...push },
        limits: { messagesPerSecond: 1e6, requestsPerMinute: 1e6, ...limits },
      },
      log: { level: 'debug', stream: { write: (line) => void this.log.push(line) } },
    });
    this.url = this.server.url;
  }

  async stop() {
    await this.server?.close();
    this.server = null;
    this.opened.close();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  ask<R extends RouteName>(route: R, body: RequestTo<R>) {
    return ask(this.url, route, body);
  }

  request(route: string, body: unknown, headers?: Record<string, string>) {
    return request(this.url, route, body, headers);
  }

  enter(key: string, earlier?: Client) {
    return Client.enter(this.url, key, earlier);
  }

  async health() {
    return (await fetch(`${this.url}api/health`)).json();
  }

  /** Ney has made a game, and is connected to it. */
  async invite(more: Partial<RequestTo<'create'>> = {}) {
    const seat = await this.ask('create', { name: 'Ney', side: 'french', scenario: 'QB1', ...more });
    const client = await this.enter(seat.token);
    return { seat, client, invitation: client.welcome.seat!.invitation! };
  }

  /** Both have sat down; the lists are by side. */
  async match(more?: Partial<RequestTo<'create'>>) {
    const { seat, client, invitation } = await this.invite(more);
    const { token } = await this.ask('join', { invitation, name: 'Wellington' });
    const clients = [client, await this.enter(token)];
    await client.sync();
    return { game: seat.game, invitation, tokens: [seat.token, token], clients };
  }
}
