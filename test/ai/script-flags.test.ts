import { expect, test } from 'vitest';
import { aboveZero, oneOf, wholeNumber } from '../../scripts/flags.ts';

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
