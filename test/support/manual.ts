import { readFileSync } from 'node:fs';

/** The code blocks of a page in one language. */
export function blocksIn(page: string, language: string) {
  const fenced = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(page, 'utf8').matchAll(fenced)].map(([, code]) => code);
}
