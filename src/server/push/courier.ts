import { Agent, request } from 'node:https';
import { encrypt, generateVAPIDKeys, getVapidHeaders } from 'web-push';
import type { Device } from '../store/devices.ts';
import type { PushKeys } from '../store/push.ts';
import { contactFor } from './contact.ts';
import type { PushContext, PushOptions } from './context.ts';
import { BROWSER_SERVICES, serviceOf } from './services.ts';

const PATIENCE_MS = 10_000;
/** A signature lasts twelve hours, and Apple asks for no more than one an hour. */
const SIGNATURE_MS = 2 * 3_600_000;
const MAX_SIGNATURES = 1000;

export interface Letter {
  readonly payload: string;
  readonly seconds: number;
  readonly urgency: string;
  readonly topic: string;
}

export interface Reply {
  /** 0 if none came. */
  readonly status: number;
  readonly retryAfter?: string;
  /** Why none came. Never an error's message, which may quote the address. */
  readonly code?: string;
}

/** Encrypts, signs and posts (RFC 8291, 8292 and 8030). `node:https` follows no redirect. */
export class Courier {
  readonly services: readonly string[];
  readonly patienceMs: number;
  private readonly needs: PushContext;
  private readonly contact: string | undefined;
  private readonly agent: Agent;
  private readonly signatures = new Map<string, { header: string; at: number }>();

  constructor(needs: PushContext, { services, contact, certificate, patienceMs }: PushOptions) {
    this.needs = needs;
    this.services = services ?? BROWSER_SERVICES;
    this.patienceMs = patienceMs ?? PATIENCE_MS;
    this.contact = contact;
    this.agent = new Agent({ keepAlive: true, timeout: 2 * this.patienceMs, ca: certificate });
  }

  /** Made when first asked for. Each subscription is tied to them, so they are kept in the database. */
  keys(): PushKeys {
    const { push } = this.needs.store;
    if (!push.keys()) push.addKeys(generateVAPIDKeys());
    return push.keys()!;
  }

  post({ endpoint, p256dh, auth, site }: Device, letter: Letter): Promise<Reply> {
    if (!serviceOf(this.services, endpoint)) throw new Error('The push service is not on the list');
    const url = new URL(endpoint);
    const { cipherText } = encrypt(p256dh, auth, letter.payload, 'aes128gcm');
    const headers = {
      Authorization: this.signature(url.origin, contactFor(this.contact, site)),
      'Content-Encoding': 'aes128gcm',
      'Content-Type': 'application/octet-stream',
      'Content-Length': cipherText.length,
      TTL: letter.seconds,
      Urgency: letter.urgency,
      Topic: letter.topic,
    };
    return new Promise((resolve) => {
      let reply: Reply | undefined;
      const posting = request(url, { method: 'POST', headers, agent: this.agent }, (response) => {
        reply = { status: response.statusCode!, retryAfter: response.headers['retry-after'] };
        response.resume();
      });
      // For the whole exchange: a socket's own time-out never fires on an answer that trickles.
      const patience = setTimeout(() => {
        reply ??= { status: 0, code: 'ETIMEDOUT' };
        posting.destroy();
      }, this.patienceMs);
      posting.on('error', ({ code }: NodeJS.ErrnoException) => (reply ??= { status: 0, code }));
      posting.on('close', () => {
        clearTimeout(patience);
        resolve(reply ?? { status: 0 });
      });
      posting.end(cipherText);
    });
  }

  /** Cuts short the posts under way. */
  close(): void {
    this.agent.destroy();
  }

  private signature(audience: string, contact: string): string {
    const name = `${audience} ${contact}`;
    const kept = this.signatures.get(name);
    // The real clock, which the library dates it by.
    const at = Date.now();
    if (kept && Math.abs(at - kept.at) < SIGNATURE_MS) return kept.header;
    if (this.signatures.size >= MAX_SIGNATURES) this.signatures.clear();
    const { publicKey, privateKey } = this.keys();
    const header = getVapidHeaders(audience, contact, publicKey, privateKey, 'aes128gcm').Authorization;
    this.signatures.set(name, { header, at });
    return header;
  }
}
