import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Screen } from '../../test/browser/support/screen.ts';

export const MOST_BYTES = 400_000;

export interface Transfer {
  readonly path: string;
  /** As written to the socket: compressed, with the headers. */
  readonly bytes: number;
}

export function totalOf(transfers: readonly Transfer[]): number {
  return transfers.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** All that a server in this process sends meanwhile, whether to a page, a worker or a service worker. */
export async function sentDuring(work: () => Promise<unknown>): Promise<Transfer[]> {
  const sent: Transfer[] = [];
  const counted = new Map<Socket, number>();
  const note = (message: unknown): void => {
    const { request, socket } = message as { request: IncomingMessage; socket: Socket };
    sent.push({ path: request.url!.split('?')[0], bytes: socket.bytesWritten - (counted.get(socket) ?? 0) });
    counted.set(socket, socket.bytesWritten);
  };
  subscribe('http.server.response.finish', note);
  await work().finally(() => unsubscribe('http.server.response.finish', note));
  return sent;
}

/** The French deploy first, so the prompt comes only once the computer's worker has answered. */
export async function reachFirstPrompt(screen: Screen): Promise<void> {
  await screen.find('[data-seat=french]').selectOption('veteran');
  await screen.find('[data-seat=allied]').selectOption('person');
  await screen.start('QB1');
  await screen.page.waitForSelector('[data-control=suggest]');
}

export async function keptOffline({ page }: Screen): Promise<void> {
  await page.evaluate(
    `navigator.serviceWorker.controller ?? new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done))`,
  );
}
