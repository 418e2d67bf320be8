import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const importsOf = (file: string) => readFileSync(`src/web/${file}`, 'utf8').match(/^import .*/gm)!;

test.each(['main.tsx', 'play/computer/worker.ts', 'debrief/review/worker.ts'])(
  '%s turns off eval before any schema is made',
  (file) => expect(importsOf(file)[0]).toContain('zod-without-eval.ts'),
);

test('the base style sheet comes before those that refine it', () => {
  expect(importsOf('main.tsx')[1]).toContain('base.css');
});
