import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FilesDescription } from '../../scripts/fixtures/describe-files.ts';
import { readJson } from '../../scripts/fixtures/stored-games.ts';

/** Another folder may be named, to try fixtures before they are kept. */
const ROOT = process.env.QUATRE_BRAS_PROMISES ?? 'test/promises';

/** Each release's stored files, and what they must open as. `npm run fixtures` writes both. */
export const RELEASES = readdirSync(ROOT)
  .filter((name) => /^\d+\.\d+$/.test(name))
  .map((release) => ({
    release,
    folder: join(ROOT, release),
    expected: readJson<FilesDescription & { browser: { exported: object } }>(ROOT, `${release}.json`),
  }));
