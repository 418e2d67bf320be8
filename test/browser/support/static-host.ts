import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import type { RunningServer } from '../../../src/server/index.ts';

export type Files = ReadonlyMap<string, Buffer>;

const PATH = '/club/games/quatre-bras/';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** A built folder, less the compressed copies. */
export function filesIn(folder: string): Files {
  return new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file)]),
  );
}

/** The same app as a later build would have it: every hash differs. Its page has the title given. */
export function nextVersion(files: Files, title: string): Files {
  const hashed = [...files.keys()].flatMap((name) => name.match(/(?<=^assets\/).+/) ?? []);
  const renamed = (text: string): string =>
    hashed.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  return new Map(
    [...files].map(([name, content]) => {
      let text = renamed(content.toString('latin1'));
      if (name === 'index.html') text = text.replace(/(?<=<title>)[^<]+/, title);
      if (name === 'sw.js') text = text.replace(/\b[\da-f]{32}\b/g, (revision) => `0${revision}`);
      return [renamed(name), Buffer.from(text, 'latin1')];
    }),
  );
}

/** A host that knows nothing of the app, and serves some files under a sub-path on loopback. */
export class StaticHost {
  files: Files = new Map();
  /** While true, it hangs up on every request. */
  down = false;

  async listen(): Promise<RunningServer> {
    const server = createServer((request, response) => {
      if (this.down) return request.socket.destroy();
      const [path] = request.url!.split('?');
      // Chromium asks for this, in its own time, on a page that names no icon.
      if (path === '/favicon.ico') return response.writeHead(204).end();
      const name = path.slice(PATH.length) || 'index.html';
      const content = path.startsWith(PATH) && this.files.get(name);
      if (!content) return response.writeHead(404).end();
      // Nothing may work thanks to the browser's ordinary cache.
      response.writeHead(200, {
        'content-type': TYPES[extname(name)] ?? 'text/plain',
        'cache-control': 'no-store',
      });
      return response.end(content);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    return {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
      close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
    };
  }
}
