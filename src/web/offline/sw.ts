// The service worker. Each version of the app has a cache of its own, kept until no tab can be running it.
// Workbox's precache would not do: it drops the old files as soon as one tab updates.
import { TAKE_OVER, UP_TO_DATE } from './messages.ts';
import { listenForAlerts } from './sw-alerts.ts';
import type { BuiltFile, WorkerScope } from './worker-scope.ts';

declare const self: WorkerScope;

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** One host may carry the app under several paths. */
const CACHE_PREFIX = `${scope} `;
/** Named by the revisions of the unhashed files. index.html lists the hashed ones, so its revision covers them. */
const CACHE = CACHE_PREFIX + FILES.map(({ revision }) => revision?.slice(0, 10) ?? '').join('');

async function download({ url, revision }: BuiltFile): Promise<Response> {
  const kept = revision === null && (await caches.match(url));
  if (kept) return kept;
  // The query gets past any stale copy that a host or the browser holds.
  const response = await fetch(revision === null ? url : `${url}?${revision}`);
  // Some hosts answer for a missing file with the home page.
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || (isPage && !url.endsWith('.html'))) throw new Error(`${url} is missing`);
  // A page cannot be opened from a response that was redirected, as index.html is by some hosts.
  return new Response(response.body, response);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (file) => cache.put(file.url, await download(file))));
}

async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request: Request, file: string, cacheName?: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

listenForAlerts();

self.addEventListener('install', (event) => event.waitUntil(install()));

// Takes control at once, so that the first visit works offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(self.skipWaiting());
  if (event.data === UP_TO_DATE) event.waitUntil(dropOtherVersions());
});

// Only the app's own files are answered. Any other request goes to the network as if there were no worker.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (file.startsWith('assets/')) event.respondWith(answer(request, file));
  // Whether the host has online games may change with no new version of the app.
  else if (file === 'host.json') event.respondWith(fetch(request).catch(() => answer(request, file, CACHE)));
  else if (FILES.some(({ url }) => url === file)) event.respondWith(answer(request, file, CACHE));
});
