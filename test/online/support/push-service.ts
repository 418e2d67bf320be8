import { execFileSync } from 'node:child_process';
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
  type ECDH,
} from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { AlertPayload } from '../../../src/table/index.ts';

let identity: { key: string; cert: string } | undefined;

/** Made once a run, so that the project holds no private key. */
export function loopbackIdentity() {
  if (identity) return identity;
  const folder = mkdtempSync(join(tmpdir(), 'quatre-bras-'));
  const line =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=mock ' +
    '-addext subjectAltName=IP:127.0.0.1 -keyout key -out cert';
  execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name), 'utf8'));
  rmSync(folder, { recursive: true });
  return (identity = { key, cert });
}

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body: Buffer, curve: ECDH, auth: Buffer) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret: Buffer, by: Buffer, info: Buffer | string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secret, by, info, bytes));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sender]);
  const secret = derive(curve.computeSecret(sender), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292. Throws unless the token is signed by the key that comes with it. */
function signerOf(authorization = '') {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization)!;
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const checker = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
  if (!verify('sha256', Buffer.from(signed), checker, Buffer.from(signature, 'base64url')))
    throw new Error('The signature is wrong');
  const claims = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
  return { key, ...(claims as { aud: string; sub: string; exp: number }) };
}

export interface Post {
  readonly headers: IncomingHttpHeaders;
  readonly bytes: number;
  readonly text: string;
  readonly payload: AlertPayload;
  readonly signer: ReturnType<typeof signerOf>;
}

type Answer = number | [number, Record<string, string>] | 'hang';

/** One browser's subscription, and what has been posted to it. */
export class Phone {
  readonly posts: Post[] = [];
  /** To the next posts; after them, 201. */
  answers: Answer[] = [];
  readonly endpoint: string;
  private readonly curve = createECDH('prime256v1');
  private readonly auth = randomBytes(16);
  private read = 0;

  constructor(endpoint: string) {
    this.endpoint = endpoint;
    this.curve.generateKeys();
  }

  get subscription() {
    const keys = { p256dh: this.curve.getPublicKey('base64url'), auth: this.auth.toString('base64url') };
    return { endpoint: this.endpoint, expirationTime: null, keys };
  }

  /** The kinds of those that have come since the last call. */
  news() {
    return this.posts.slice(this.read, (this.read = this.posts.length)).map(({ payload }) => payload.kind);
  }

  take(headers: IncomingHttpHeaders, body: Buffer) {
    const text = decrypt(body, this.curve, this.auth);
    const signer = signerOf(headers.authorization);
    this.posts.push({ headers, bytes: body.length, text, payload: JSON.parse(text), signer });
    return this.answers.shift() ?? 201;
  }
}

/** A push service on loopback, which decrypts what it gets. */
export class PushService {
  readonly hanging = new Set<ServerResponse>();
  requests = 0;
  private readonly phones = new Map<string, Phone>();
  private readonly server = createServer(loopbackIdentity(), async (request, response) => {
    this.requests++;
    const body = await buffer(request).catch(() => null);
    const answer = (body && this.phones.get(request.url!)?.take(request.headers, body)) ?? 404;
    if (answer === 'hang') this.hanging.add(response.on('close', () => this.hanging.delete(response)));
    else if (Array.isArray(answer)) response.writeHead(...answer).end();
    else response.writeHead(answer).end();
  });

  static async start() {
    const service = new PushService();
    await once(service.server.listen(0, '127.0.0.1'), 'listening');
    return service;
  }

  get host() {
    return `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  phone() {
    const path = `/push/${randomBytes(12).toString('hex')}`;
    this.phones.set(path, new Phone(`https://${this.host}${path}`));
    return this.phones.get(path)!;
  }

  release() {
    for (const response of this.hanging) response.writeHead(201).end();
  }

  async close() {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }
}
