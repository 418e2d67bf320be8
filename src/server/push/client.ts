import { Agent, request } from 'node:https';
import { encrypt, generateVAPIDKeys, getVapidHeaders } from 'web-push';
import type { Device } from '../store/devices.ts';
import type { PushKeys } from '../store/push.ts';
import { contactFor } from './contact.ts';
import type { PushContext, PushOptions } from './context.ts';
import { BROWSER_SERVICES, serviceOf } from './services.ts';

const TIMEOUT_MS = 10_000;
/** How long a VAPID signature is reused. It is valid for twelve hours, and Apple asks for at most one an hour. */
const SIGNATURE_MS = 2 * 3_600_000;
const MAX_SIGNATURES = 1000;

/** A push message before encryption. `seconds` is its time to live. */
export interface PushMessage {
  readonly payload: string;
  readonly seconds: number;
  readonly urgency: string;
  readonly topic: string;
}

export interface Reply {
  /** The HTTP status; 0 if there was no response. */
  readonly status: number;
  readonly retryAfter?: string;
  /** The network error's code. Its message is not kept, since it may quote the endpoint. */
  readonly code?: string;
}

/** Encrypts, signs and posts (RFC 8291, 8292 and 8030). `node:https` follows no redirect. */
export class PushClient {
  readonly services: readonly string[];
  readonly timeoutMs: number;
  private readonly context: PushContext;
  private readonly contact: string | undefined;
  private readonly agent: Agent;
  private readonly signatures = new Map<string, { header: string; at: number }>();

  constructor(context: PushContext, { services, contact, certificate, timeoutMs }: PushOptions) {
    this.context = context;
    this.services = services ?? BROWSER_SERVICES;
    this.timeoutMs = timeoutMs ?? TIMEOUT_MS;
    this.contact = contact;
    this.agent = new Agent({ keepAlive: true, timeout: 2 * this.timeoutMs, ca: certificate });
  }

  /** The VAPID keys, made on first use. Subscriptions are tied to them, so they are stored in the database. */
  keys(): PushKeys {
    const { push } = this.context.store;
    if (!push.keys()) push.addKeys(generateVAPIDKeys());
    return push.keys()!;
  }

  post({ endpoint, p256dh, auth, site }: Device, message: PushMessage): Promise<Reply> {
    if (!serviceOf(this.services, endpoint)) throw new Error('The push service is not on the list');
    const url = new URL(endpoint);
    const { cipherText } = encrypt(p256dh, auth, message.payload, 'aes128gcm');
    const headers = {
      Authorization: this.signature(url.origin, contactFor(this.contact, site)),
      'Content-Encoding': 'aes128gcm',
      'Content-Type': 'application/octet-stream',
      'Content-Length': cipherText.length,
      TTL: message.seconds,
      Urgency: message.urgency,
      Topic: message.topic,
    };
    return new Promise((resolve) => {
      let reply: Reply | undefined;
      const posting = request(url, { method: 'POST', headers, agent: this.agent }, (response) => {
        reply = { status: response.statusCode!, retryAfter: response.headers['retry-after'] };
        response.resume();
      });
      // A deadline for the whole exchange: a socket's idle timeout never fires on a response that trickles in.
      const deadline = setTimeout(() => {
        reply ??= { status: 0, code: 'ETIMEDOUT' };
        posting.destroy();
      }, this.timeoutMs);
      posting.on('error', ({ code }: NodeJS.ErrnoException) => (reply ??= { status: 0, code }));
      posting.on('close', () => {
        clearTimeout(deadline);
        resolve(reply ?? { status: 0 });
      });
      posting.end(cipherText);
    });
  }

  /** Aborts the posts under way. */
  close(): void {
    this.agent.destroy();
  }

  private signature(audience: string, contact: string): string {
    const name = `${audience} ${contact}`;
    const kept = this.signatures.get(name);
    // The real clock, since `web-push` dates the signature by it.
    const at = Date.now();
    if (kept && Math.abs(at - kept.at) < SIGNATURE_MS) return kept.header;
    if (this.signatures.size >= MAX_SIGNATURES) this.signatures.clear();
    const { publicKey, privateKey } = this.keys();
    const header = getVapidHeaders(audience, contact, publicKey, privateKey, 'aes128gcm').Authorization;
    this.signatures.set(name, { header, at });
    return header;
  }
}
