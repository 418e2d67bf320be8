import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint } from '../../scripts/fingerprint.ts';

test('results are kept under a name that changes with the networks and the rules, and not with the app', () => {
  const source = mkdtempSync(join(tmpdir(), 'source-'));
  onTestFinished(() => rmSync(source, { recursive: true }));
  cpSync('src', source, { recursive: true });
  const after = (file: string) => (appendFileSync(join(source, file), '\n'), fingerprint(source));
  expect(after('web/address.ts')).toBe(fingerprint());
  const names = [fingerprint(), after('ai/evaluation/learned.json'), after('rules/index.ts')];
  expect(new Set(names).size).toBe(3);
});
