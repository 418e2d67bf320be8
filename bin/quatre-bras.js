#!/usr/bin/env node
// npm builds a checkout or a git install through its `prepare` script, and so not when scripts are turned off.
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const inPackage = (path) => new URL(`../${path}`, import.meta.url);
const { version } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));

const BUILD = 'npm ci --ignore-scripts && npm run build';
const WORDS = {
  en: {
    checkout: 'Les Quatre Bras has not been built. In its folder, run:',
    installed:
      'Les Quatre Bras has not been built, since it was installed from git with scripts turned off.\n' +
      'Here, with its git address for URL, run:',
  },
  fr: {
    checkout: 'Les Quatre Bras n’a pas été compilé. Dans son dossier, lancez\u00a0:',
    installed:
      'Les Quatre Bras n’a pas été compilé, car il a été installé depuis git sans les scripts.\n' +
      'Ici, avec son adresse git à la place de URL, lancez\u00a0:',
  },
};
const COMMANDS = {
  checkout: [BUILD],
  installed: [
    'git clone URL quatre-bras-source',
    `cd quatre-bras-source && ${BUILD} && npm pack --ignore-scripts && cd ..`,
    `npm install --ignore-scripts ./quatre-bras-source/quatre-bras-${version}.tgz`,
  ],
};

if (existsSync(inPackage('dist/src/cli/main.js'))) await import('../dist/src/cli/main.js');
else {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const words = /^fr/i.test(LC_ALL || LC_MESSAGES || LANG || '') ? WORDS.fr : WORDS.en;
  const place = existsSync(inPackage('scripts')) ? 'checkout' : 'installed';
  process.stderr.write(`${[words[place], ...COMMANDS[place]].join('\n  ')}\n`);
  process.exitCode = 1;
}
