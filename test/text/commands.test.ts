// The project is not on the registry. A line that lets npm look a name up there could run a stranger's code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Even `npx --no` asks the registry, and runs what an earlier `npx` left in its cache. */
const RUNNER = /\b(?:npx|pnpx|bunx|(?:pnpm|yarn) dlx|npm (?:exec|x|init|create)) +[^\s`].*/g;
const INSTALLER = /\b(?:npm|pnpm|yarn|bun) (?:install|i|add|update|link|pack)\b(.*?)(?=[`#&;|"»]|$)/gm;
/** npm takes `FOLDER/FILE.tgz` for a repository on GitHub. */
const FLAG_OR_PATH = /^(?:-|\.{0,2}\/|\.$|git\+file:\/\/\/)/;

function fetchingIn(text: string) {
  const installs = [...text.matchAll(INSTALLER)].filter(
    ([, words]) => !words.split(/\s+/).every((word) => word === '' || FLAG_OR_PATH.test(word)),
  );
  return [...text.matchAll(RUNNER), ...installs].map(([line]) => line.slice(0, 60));
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(\.git|node_modules|dist|out)$/.test(name))
    .flatMap((each) => (each.isDirectory() ? filesUnder(join(folder, each.name)) : join(folder, each.name)));
}

test.each([
  'npx quatre-bras serve',
  'Run `npx --no -- tsx scripts/fuzz.ts`.',
  'npm exec quatre-bras',
  'npm install quatre-bras',
  'npm i -g quatre-bras',
  'npm install PATH/quatre-bras-0.1.0.tgz',
  'npm pack # or: npm install ./a.tgz quatre-bras',
])('"%s" is known to fetch', (line) => expect(fetchingIn(line)).toHaveLength(1));

test('no command in the manual, the texts or the files for a host can fetch a package by its name', () => {
  const files = filesUnder('.').filter((file) =>
    /\.(md|mustache)$|^(src[\\/]text|deploy)[\\/]|^package\.json$/.test(file),
  );
  expect(files).toEqual(expect.arrayContaining(['README.fr.md', join('docs', 'command.md')]));
  const found = files.flatMap((file) =>
    fetchingIn(readFileSync(file, 'utf8')).map((line) => `${file}: ${line}`),
  );
  expect(found, 'Write `node bin/quatre-bras.js`, `node --import tsx` or `npm test --`').toEqual([]);
});
