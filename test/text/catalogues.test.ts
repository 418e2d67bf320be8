import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SAVE_FAULTS } from '../../src/record/index.ts';
import { REFUSAL_RULES } from '../../src/rules/index.ts';
import { en } from '../../src/text/en/index.ts';
import { fr } from '../../src/text/fr/index.ts';

function flatten(catalogue: object, prefix = ''): [string, string][] {
  return Object.entries(catalogue).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

test('French and English have the same keys, with the same placeholders', () => {
  const shape = (catalogue: object) =>
    Object.fromEntries(
      // A language may need no `_named` form, and its own words to agree with an army.
      flatten(catalogue)
        .filter(
          ([key]) =>
            catalogue === en || !key.endsWith('_named') || flatten(en).some(([each]) => each === key),
        )
        .map(([key, text]) => [key, [...new Set(text.match(/{{\w+(?=[.}])/g))].sort()]),
    );
  expect(shape(fr)).toEqual(shape(en));
  expect([...flatten(en), ...flatten(fr)].filter(([, text]) => text.trim() === '')).toEqual([]);
});

test('every key is used', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !/^text[\\/](en|fr)[\\/]/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join();
  // A key built from a variable is written `prefix.${name}`.
  const prefixes = [...source.matchAll(/`([a-z][\w.]*\.\w*)\$\{/g)].map(([, prefix]) => prefix);
  const unused = flatten(en)
    .map(([key]) => key.replace(/_(one|other|touch|named)$/, '').replace(/\.namedArmy$/, '.allied'))
    .filter((key) => !source.includes(`'${key}'`) && !source.includes(`"${key}"`))
    .filter((key) => !prefixes.some((prefix) => key.startsWith(prefix)));
  expect(unused).toEqual([]);
});

test('each refusal and each fault of a save has a sentence', () => {
  expect(Object.keys(en.refusals.reason).sort()).toEqual(Object.keys(REFUSAL_RULES).sort());
  expect(Object.keys(en.saves).sort()).toEqual([...SAVE_FAULTS, 'found', 'slip'].sort());
});

test('each refusal cites a section of the rulebook', () => {
  const rulebook = readFileSync('docs/rules.md', 'utf8');
  const isSection = (rule: string) =>
    new RegExp(`(^## |\\*\\*)${rule.replaceAll('.', '\\.')}[ *]`, 'm').test(rulebook);
  expect(Object.values(REFUSAL_RULES).filter((rule) => rule !== null && !isSection(rule))).toEqual([]);
});

test('no text leaves an abbreviation of the game bare', () => {
  const bare = [...flatten(en), ...flatten(fr)].filter(([, text]) =>
    /(?<!\()\b(MAC?|TdC|ZdC|PM|PV|KGL|ZOC|MP|VP)\b/.test(text),
  );
  expect(bare.map(([, text]) => text)).toEqual([]);
});
