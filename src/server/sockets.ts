import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { addressOf, type RateLimits } from './rate-limits.ts';
import { Rejection } from './rejection.ts';
import type { Rooms } from './rooms.ts';

const GOING_AWAY = 1001;
const CLOSE_GRACE_MS = 1000;

/** Accepts a request with no origin, which is a program's, or whose origin is this host or one of `origins`. */
function isOwnOrigin({ headers: { origin }, host }: FastifyRequest, origins: readonly string[]): boolean {
  if (origin === undefined || origins.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const { protocol, host: claimed } = new URL(origin);
  return URL.canParse(`${protocol}//${host}`) && new URL(`${protocol}//${host}`).host === claimed;
}

/** The open sockets, counted by address. */
export class Sockets {
  count = 0;
  private readonly context: Context;
  private readonly rooms: Rooms;
  private readonly byAddress = new Map<string, number>();

  constructor(context: Context, rooms: Rooms) {
    this.context = context;
    this.rooms = rooms;
  }

  async listen(api: FastifyInstance, rateLimits: RateLimits, origins: readonly string[]): Promise<void> {
    await api.register(websocket, {
      // A message over the limit but under this gets a clear refusal. A larger one closes the socket unread.
      options: { maxPayload: 4 * MAX_MESSAGE_BYTES },
      errorHandler: (error, socket) => {
        this.context.log.info({ code: (error as NodeJS.ErrnoException).code }, 'socket refused');
        setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
      },
      preClose: async () => {
        const { clients } = api.websocketServer;
        for (const socket of clients) socket.close(GOING_AWAY);
        const deadline = setTimeout(() => clients.forEach((socket) => socket.terminate()), CLOSE_GRACE_MS);
        await new Promise((done) => api.websocketServer.close(done));
        clearTimeout(deadline);
      },
    });
    const onRequest = async (request: FastifyRequest): Promise<void> => {
      await rateLimits.request(request);
      if (!isOwnOrigin(request, origins)) throw new Rejection('foreignOrigin');
    };
    api.get('/socket', { websocket: true, onRequest }, (socket, request) =>
      this.accept(socket, addressOf(request)),
    );
  }

  /** A page cannot read why a handshake failed, so these limits are told on the socket itself. */
  private accept(socket: WebSocket, address: string): void {
    const { connections, connectionsPerAddress } = this.context.limits;
    const connection = new Connection(this.context, this.rooms, socket);
    const held = this.byAddress.get(address) ?? 0;
    if (held >= connectionsPerAddress)
      return connection.refuse(new Rejection('tooManyConnections', connectionsPerAddress), null);
    if (this.count >= connections) return connection.refuse(new Rejection('serverFull', connections), null);
    this.count++;
    this.byAddress.set(address, held + 1);
    socket.on('close', () => {
      this.count--;
      const left = this.byAddress.get(address)! - 1;
      if (left > 0) this.byAddress.set(address, left);
      else this.byAddress.delete(address);
    });
  }
}
