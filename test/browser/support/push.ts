import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import type { AlertPayload } from '../../../src/table/index.ts';
import type { Phone } from '../../online/support/push-service.ts';
import type { Screen } from './screen.ts';

/** Takes the place of the browser's push service, so that none is ever called: it gives out these phones in turn. */
export function subscribingAs(phones: readonly Phone[]) {
  return `{
    const offered = ${JSON.stringify(phones.map(({ subscription }) => subscription))};
    const made = (json) => ({ ...json, toJSON: () => json, unsubscribe: async () => delete localStorage.subscribed });
    const present = () => (localStorage.subscribed ? made(offered[localStorage.given - 1]) : null);
    PushManager.prototype.getSubscription = async () => present();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      if (!localStorage.subscribed) localStorage.given = Number(localStorage.given ?? 0) + 1;
      localStorage.subscribed = applicationServerKey;
      return present();
    };
  }`;
}

/** The app's real service worker. */
export async function workerOf({ page }: Screen) {
  const context = page.context();
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const session = await context.newCDPSession(page);
  const found = new Promise<string>((done) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) done(first.registrationId);
    }),
  );
  await session.send('ServiceWorker.enable');
  const [registrationId, { origin }] = [await found, new URL(page.url())];
  /** No browser lets a script make these events, so they are given what the real ones have. */
  const fire = (type: string, fields: string) =>
    worker.evaluate(`(async () => {
      const fields = ${fields};
      await new Promise((done) => {
        const waitUntil = (work) => work.then(done, done);
        dispatchEvent(Object.assign(new Event('${type}'), fields, { waitUntil }));
      });
    })()`);
  return {
    push: (data: string) =>
      session.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data }),
    shown: () =>
      worker.evaluate<(Pick<AlertPayload, 'title' | 'body'> & { data: string })[]>(
        'registration.getNotifications().then((all) => all.map(({ title, body, data }) => ({ title, body, data })))',
      ),
    tabs: () =>
      worker.evaluate<number>('clients.matchAll({ includeUncontrolled: true }).then((all) => all.length)'),
    click: () => fire('notificationclick', '{ notification: (await registration.getNotifications())[0] }'),
    /** A browser opens a window only for a real click, so the request is noted instead. */
    noteOpening: () => worker.evaluate('void (clients.openWindow = async (url) => (self.opened = url))'),
    opened: () => worker.evaluate('self.opened'),
    renewAs: ({ subscription }: Phone) => {
      const json = JSON.stringify(subscription);
      return fire('pushsubscriptionchange', `{ newSubscription: { ...${json}, toJSON: () => (${json}) } }`);
    },
  };
}

/** Serves a server on loopback under `/club/`. */
export async function underPath(url: string) {
  const { hostname, port } = new URL(url);
  const inner = (path = '') => path.replace(/^\/club/, '');
  const sockets = new Set<Socket>();
  const proxy = createServer((outer, response) => {
    if (!outer.url!.startsWith('/club/')) return void response.writeHead(404).end();
    const { method, headers } = outer;
    const passed = request(
      { hostname, port, method, headers, path: inner(outer.url), agent: false },
      (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    outer.pipe(passed.on('error', () => response.destroy()));
  });
  proxy.on('connection', (socket) => sockets.add(socket));
  proxy.on('upgrade', ({ url: path, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const passed = connect(Number(port), hostname).on('error', () => socket.destroy());
    passed.write(`GET ${inner(path)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket
      .on('error', () => passed.destroy())
      .pipe(passed)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  };
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/club/`, close };
}
