// Writes docs/rules.md and docs/rules.fr.md: the standard battle's rulebook, from the templates that the app uses.
//
//   npm run rulebook

import { writeFile } from 'node:fs/promises';
import { LANGUAGES } from '../../src/text/index.ts';
import { MANUALS, manualIn } from './manual.ts';
import { readFlags } from '../flags.ts';

readFlags({});

for (const language of LANGUAGES) await writeFile(MANUALS[language], await manualIn(language));
