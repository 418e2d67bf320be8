import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ai from '../../src/ai/index.ts';
import * as battle from '../../src/battle/index.ts';
import * as rules from '../../src/rules/index.ts';

/** The parts of an engine that a match needs. Another commit's are assumed to have the same types. */
interface Engine {
  readonly ai: typeof ai;
  readonly battle: typeof battle;
  readonly rules: typeof rules;
}

export const PRESENT: Engine = { ai, battle, rules };

/** Builds a commit under `out/engines`, once, and gives its folder. */
export function buildCommit(commit: string): string {
  const git = (...words: string[]): string => execFileSync('git', words, { encoding: 'utf8' }).trim();
  const folder = resolve('out/engines', git('rev-parse', '--short', `${commit}^{commit}`));
  if (existsSync(folder)) return folder;
  const partial = `${folder}.new`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  git('archive', '--output', join(partial, 'source.tar'), commit);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: partial });
  symlinkSync(resolve('node_modules'), join(partial, 'node_modules'));
  execFileSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck'],
    { cwd: partial, stdio: 'inherit' },
  );
  renameSync(partial, folder);
  return folder;
}

export async function loadEngine(folder: string): Promise<Engine> {
  const load = <Room extends keyof Engine>(room: Room): Promise<Engine[Room]> =>
    import(pathToFileURL(join(folder, 'dist/src', room, 'index.js')).href) as Promise<Engine[Room]>;
  return { ai: await load('ai'), battle: await load('battle'), rules: await load('rules') };
}
