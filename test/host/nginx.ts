import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../browser/support/programs.ts';

/** On Debian it is not on an ordinary user's path. */
export const NGINX = findProgram(['nginx'], undefined, ['/usr/sbin/nginx']);

/** nginx cannot be given port 0. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function answers(port: number) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

/** Runs the shipped file on loopback. Only its addresses and its certificate are changed. */
export async function startNginx(folder: string, upstream: string) {
  const port = await freePort();
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', certify.split(/\s+/), { cwd: folder, stdio: 'ignore' });
  const site = [
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['listen [::]:443 ssl;', ''],
    ['/etc/letsencrypt/live/example.org', folder],
    ['http://127.0.0.1:1815', new URL(upstream).origin],
  ].reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`deploy/nginx.conf no longer has ${from}`);
      return text.replaceAll(from, to);
    },
    readFileSync('deploy/nginx.conf', 'utf8'),
  );
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; ${process.getuid?.() === 0 ? 'user root;' : ''}
    events {} http { access_log access.log; ${paths.join(' ')} ${site} }`,
  );
  const flags = ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'];
  const child = spawn(NGINX!, flags, { stdio: 'inherit' });
  const exited = once(child, 'exit');
  while (!(await answers(port))) {
    if (child.exitCode !== null) throw new Error('nginx did not start');
    await sleep(20);
  }
  return {
    url: `https://127.0.0.1:${port}/quatre-bras/`,
    ca: readFileSync(join(folder, 'fullchain.pem')),
    stop: async () => void (child.kill(), await exited),
  };
}
