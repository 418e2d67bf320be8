import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';

export const environment = (LANG = 'C') => ({ ...process.env, LC_ALL: '', LC_MESSAGES: '', LANG });

/** The command, compiled for one file of tests into a folder in which it also runs. */
export function compiledCommand() {
  // Inside the checkout, so that the compiled command finds its dependencies.
  mkdirSync('out', { recursive: true });
  const folder = resolve(mkdtempSync('out/command-'));
  const main = join(folder, 'src/cli/main.js');

  function node(args: string[], language?: string) {
    return new Promise<{ code: unknown; out: string; error: string }>((done) => {
      execFile(
        process.execPath,
        args,
        { cwd: folder, env: environment(language), maxBuffer: 1e8 },
        (failure, out, error) => done({ code: failure?.code ?? 0, out, error }),
      );
    });
  }

  const run = (line: string, language?: string) => node([main, ...line.split(' ')], language);

  async function json(line: string) {
    const { code, out, error } = await run(`${line} --json`);
    // On a slow machine, standard error holds lines of progress.
    expect(code, error).toBe(0);
    return JSON.parse(out);
  }

  beforeAll(async () => {
    const built = process.env.QUATRE_BRAS_BUILT;
    if (built) {
      for (const part of ['src', 'battles'])
        cpSync(join(built, part), join(folder, part), { recursive: true });
      return;
    }
    const compile = [
      '-p',
      resolve('tsconfig.build.json'),
      '--outDir',
      folder,
      '--noCheck',
      '--declaration',
      'false',
    ];
    expect(await node([resolve('node_modules/typescript/bin/tsc'), ...compile])).toMatchObject({ code: 0 });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  return { folder, main, run, json };
}
