import type { ClientMessage, ServerMessage } from '../../../table/index.ts';

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 10_000;
const PING_MS = 5000;
/** A dead connection can look open for minutes, so silence after a message counts as its end. */
const ANSWER_MS = 15_000;
/** A pong is quick and small, so a ping can have a shorter timeout. */
const PONG_MS = 5000;

export interface SocketListener {
  /** The first message of each connection. */
  hello(): ClientMessage;
  receive(message: ServerMessage): void;
  dropped(): void;
}

/** A WebSocket with a heartbeat, which reconnects with exponential backoff. */
export class ReconnectingSocket {
  private readonly listener: SocketListener;
  private readonly listening = new AbortController();
  private readonly pinging: ReturnType<typeof setInterval>;
  private socket: WebSocket | null = null;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: SocketListener) {
    this.listener = listener;
    const wake = (): void => {
      if (!document.hidden && !this.socket) this.connect();
      else this.send({ type: 'ping' });
    };
    addEventListener('online', wake, this.listening);
    document.addEventListener('visibilitychange', wake, this.listening);
    // A hidden tab pings a quarter as often, since nobody sees there who is connected.
    let beats = 0;
    const beat = (): void => void ((++beats % 4 === 0 || !document.hidden) && this.send({ type: 'ping' }));
    this.pinging = setInterval(beat, PING_MS);
    this.connect();
  }

  /** Discards the message if the socket is not open: the listener sends again what matters. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (message.type !== 'looked' && message.type !== 'attention')
      this.expectAnswer(message.type === 'ping' ? PONG_MS : ANSWER_MS);
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pinging);
    this.hangUp();
  }

  /** The timeout grows with each failure, so that a long welcome gets through a slow connection in the end. */
  private expectAnswer(timeout = ANSWER_MS): void {
    this.silence ??= setTimeout(() => this.drop(), timeout * Math.min(4, 1 + this.failures));
  }

  private heard(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private connect(): void {
    clearTimeout(this.retry);
    const socket = (this.socket = new WebSocket(
      new URL('api/socket', location.href).href.replace(/^http/, 'ws'),
    ));
    this.expectAnswer();
    socket.onopen = () => this.send(this.listener.hello());
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.heard();
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === 'welcome') this.failures = 0;
      this.listener.receive(message);
    };
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = null;
    this.heard();
    clearTimeout(this.retry);
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  private drop(): void {
    this.hangUp();
    // With jitter, so that all pages do not reconnect to a restarted server at once.
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
    this.listener.dropped();
  }
}
