import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  ...['README.md', 'README.fr.md', 'CHANGELOG.md'],
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];
const read = (page: string) => readFileSync(page, 'utf8');

/** As GitHub makes them. */
function anchorsOf(page: string) {
  return read(page)
    .match(/(?<=^#+ ).*/gm)!
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
}

test.each(PAGES)('each link, script and source file that %s names is there', (page) => {
  for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^#)]*)#?([^)]*)\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target), target).toBe(true);
    if (anchor) expect(anchorsOf(target)).toContain(anchor);
  }
  const { scripts } = JSON.parse(read('package.json'));
  for (const [, name] of read(page).matchAll(/npm run ([\w-]+)/g)) expect(scripts).toHaveProperty([name]);
  for (const [, path] of read(page).matchAll(/`([\w-]+\/[\w./-]+\.(?:tsx?|css))`/g))
    expect(
      ['.', 'src', 'src/web'].some((root) => existsSync(join(root, path))),
      path,
    ).toBe(true);
});

test('the README leads to every page', () => {
  for (const page of PAGES.slice(1)) expect(read('README.md')).toContain(`](${page}`);
});
