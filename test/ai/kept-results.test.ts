import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint } from '../../scripts/fingerprint.ts';
import { aboveZero, oneOf, wholeNumber } from '../../scripts/flags.ts';

test('results are kept under a name that changes with the networks and the rules, and not with the app', () => {
  const source = mkdtempSync(join(tmpdir(), 'source-'));
  onTestFinished(() => rmSync(source, { recursive: true }));
  cpSync('src', source, { recursive: true });
  const after = (file: string) => (appendFileSync(join(source, file), '\n'), fingerprint(source));
  expect(after('web/address.ts')).toBe(fingerprint());
  const names = [fingerprint(), after('ai/evaluation/learned.json'), after('rules/index.ts')];
  expect(new Set(names).size).toBe(3);
});

test('a mistyped flag is named', () => {
  expect([oneOf('battles', 'first', ['standard', 'first']), aboveZero('effort', '0.5')]).toEqual([
    'first',
    0.5,
  ]);
  expect(() => oneOf('battles', 'first-edition', ['standard', 'first'])).toThrow(
    '--battles takes one of standard, first, not "first-edition"',
  );
  for (const given of ['0,5', '', '0', 'Infinity'])
    expect(() => aboveZero('effort', given)).toThrow(`--effort takes a number above 0, not "${given}"`);
});

test('a count is a whole number', () => {
  expect([wholeNumber('first', '0', 0), wholeNumber('games', '300', 1)]).toEqual([0, 300]);
  for (const given of ['', '0', '2.5', '1,000', 'many'])
    expect(() => wholeNumber('games', given, 1)).toThrow(
      `--games takes a whole number of 1 or more, not "${given}"`,
    );
});
