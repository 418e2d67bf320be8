import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { putInPlace } from '../../scripts/build/put-in-place.ts';
import { Host, scratchFolder } from '../online/support/host.ts';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

function draftOf(version: number) {
  const [folder, asset] = [scratchFolder(), `assets/app-${version}.js`];
  const files = {
    'src/cli/main.js': '',
    'web/index.html': asset,
    'web/sw.js': asset,
    [`web/${asset}`]: 'app',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('a page of the last build still finds its assets, older ones go, and what is the same is not touched', async () => {
  const dist = scratchFolder();
  putInPlace(draftOf(1), dist);
  const { ino } = statSync(join(dist, 'src/cli/main.js'));
  const host = await Host.start({ root: join(dist, 'web') });
  const get = (path: string) => fetch(host.url + path).then((response) => response.text());
  for (const version of [2, 3]) {
    const asset = await get('');
    putInPlace(draftOf(version), dist);
    expect([await get(asset), await get('')]).toEqual(['app', `assets/app-${version}.js`]);
  }
  expect(readdirSync(join(dist, 'web/assets'))).toEqual(['app-2.js', 'app-3.js']);
  expect(statSync(join(dist, 'src/cli/main.js')).ino).toBe(ino);
});

test('running the command builds nothing, and a build that fails leaves the last one', () => {
  // With no compiler in this folder, any build fails.
  const cwd = scratchFolder();
  putInPlace(draftOf(1), join(cwd, 'dist'));
  const [, script, flag] = scripts.prepare.split(' ');
  const tsx = pathToFileURL('node_modules/tsx/dist/loader.mjs').href;
  const prepare = (npm_command: string) =>
    spawnSync(process.execPath, ['--import', tsx, resolve(script), flag], { cwd, env: { npm_command } })
      .status;
  expect([prepare('exec'), prepare('pack')]).toEqual([0, 1]);
  expect([readdirSync(join(cwd, 'dist/web')), readdirSync(join(cwd, 'out'))]).toEqual([
    ['assets', 'index.html', 'sw.js'],
    [],
  ]);
});

test('no script writes to dist/ by itself', () => {
  expect(Object.values<string>(scripts).filter((line) => /vite build|tsconfig\.build/.test(line))).toEqual(
    [],
  );
});
