import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { standardBattle } from '../../src/battle/index.ts';
import { createText, type Language } from '../../src/text/index.ts';
import { writeRules } from '../../src/web/rulebook/wording/write.ts';

export const MANUALS: Readonly<Record<Language, string>> = { en: 'docs/rules.md', fr: 'docs/rules.fr.md' };

export function templateIn(language: Language): string {
  return readFileSync(`src/web/rulebook/wording/rules.${language}.mustache`, 'utf8');
}

/** The standard battle's rulebook, as it is kept in `docs/`. */
export async function manualIn(language: Language): Promise<string> {
  const battle = standardBattle();
  const filepath = MANUALS[language];
  const source = `<!-- Written by \`npm run rulebook\` from src/web/rulebook/wording/rules.${language}.mustache -->`;
  const rules = writeRules(templateIn(language), createText(language), battle, battle);
  return format(`${rules}\n${source}\n`, { ...(await resolveConfig(filepath)), filepath });
}
