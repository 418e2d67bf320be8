import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { createText } from '../../src/text/index.ts';

/** What the parser writes for a line that it refuses or that asks for help. */
function said(line: string, language: 'en' | 'fr') {
  let written = '';
  const write = (text: string) => void (written += text);
  const capture = (command: Command) => {
    command.configureOutput({ writeOut: write, writeErr: write }).commands.forEach(capture);
    return command;
  };
  expect(() =>
    capture(createProgram(createText(language))).parse(line.split(' ').filter(Boolean), { from: 'user' }),
  ).toThrow();
  return written.replaceAll('\u00a0', ' ');
}

function pathsOf({ commands }: Command): string[] {
  return ['', ...commands.flatMap((command) => pathsOf(command).map((path) => `${command.name()} ${path}`))];
}

test.each(pathsOf(createProgram(createText('en'))))(
  'quatre-bras %shas a version, and help with an example in each language',
  (path) => {
    expect(said(`${path} --version`, 'en')).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(said(`${path} --help`, 'en')).toContain(`Example: quatre-bras ${path}`);
    const french = said(`${path} --help`, 'fr');
    expect(french).toContain(`Exemple : quatre-bras ${path}`);
    expect(french).not.toMatch(/Commands:|default:|choices:|display help/);
  },
);

test.each([
  ['serve --prot 1', 'L’option --prot n’existe pas.\nVouliez-vous dire --port ?'],
  ['simulte', 'La commande simulte n’existe pas.\nVouliez-vous dire simulate ?'],
  ['replay', 'Il manque FILE.'],
  ['serve --port', 'Il manque la valeur de --port <N>.'],
  [
    'serve --log loud',
    '--log <LEVEL> ne peut pas valoir « loud ». Au choix : debug, info, warn, error, silent.',
  ],
  ['replay a b', 'Trop d’arguments : 2 au lieu de 1.'],
])('%s is refused in French', (line, message) => {
  expect(said(line, 'fr')).toBe(`${message}\n`);
});
