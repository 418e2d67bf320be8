import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { addressOf, type Gates } from './gates.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { Rejection } from './rejection.ts';
import type { Rooms } from './rooms.ts';

const GOING_AWAY = 1001;
const FAREWELL_MS = 1000;

/** A program sends no origin. A page's must be the host that it asked for, or one of those named. */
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

  async listen(api: FastifyInstance, gates: Gates, origins: readonly string[]): Promise<void> {
    await api.register(websocket, {
      // Between the limit and this, a message is still refused in words; beyond, the socket is closed unread.
      options: { maxPayload: 4 * MAX_MESSAGE_BYTES },
      errorHandler: (error, socket) => {
        this.context.log.info({ code: (error as NodeJS.ErrnoException).code }, 'socket refused');
        setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
      },
      preClose: async () => {
        const { clients } = api.websocketServer;
        for (const socket of clients) socket.close(GOING_AWAY);
        const patience = setTimeout(() => clients.forEach((socket) => socket.terminate()), FAREWELL_MS);
        await new Promise((done) => api.websocketServer.close(done));
        clearTimeout(patience);
      },
    });
    const onRequest = async (request: FastifyRequest): Promise<void> => {
      await gates.request(request);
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
