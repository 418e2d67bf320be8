import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { createText } from '../../src/text/index.ts';
import { describeTime } from '../../src/web/kit/dates.ts';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['en', ['en-GB', 'en-US'], '03/02/2027, 15:04'],
  ['en', ['en-US'], '2/3/27, 3:04 PM'],
  ['en', ['en', 'en-AU'], '3/2/27, 3:04 pm'],
  ['en', ['fr-FR', 'fr'], '03/02/2027, 15:04'],
  ['en', ['en-US@posix'], '2/3/27, 3:04 PM'],
  ['fr', ['en-US', 'fr-CH'], '03.02.27 15:04'],
  ['fr', ['en-US'], '03/02/2027 15:04'],
] as const)('in %s, a browser of %j writes %s', (language, languages, written) => {
  vi.stubGlobal('navigator', { languages });
  const time = new Date(2027, 1, 3, 15, 4).getTime();
  expect(describeTime(createText(language), time, 'short').replace(/\s/g, ' ')).toBe(written);
});

test('no other part of the app writes a date', () => {
  const writers = readdirSync('src/web', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .filter((file) =>
      /dateStyle|timeStyle|DateTimeFormat|toLocale(Date|Time)/.test(readFileSync(`src/web/${file}`, 'utf8')),
    );
  expect(writers).toEqual(['kit/dates.ts']);
});
