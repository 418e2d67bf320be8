// Writes docs/rules.md and docs/rules.fr.md: the standard battle's rulebook, from the templates that the app uses.
import { writeFile } from 'node:fs/promises';
import { LANGUAGES } from '../../src/text/index.ts';
import { MANUALS, manualIn } from './manual.ts';

for (const language of LANGUAGES) await writeFile(MANUALS[language], await manualIn(language));
