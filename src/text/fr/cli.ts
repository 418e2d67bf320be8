import type { Translation } from '../catalogue.ts';
import type { cli as english } from '../en/cli.ts';
import { files } from './cli/files.ts';
import { hosting } from './cli/hosting.ts';
import { lab } from './cli/lab.ts';
import { push } from './cli/push.ts';
import { replay } from './cli/replay.ts';

export const cli: Translation<typeof english> = {
  ...files,
  ...hosting,
  ...lab,
  ...replay,
  push,
  about: 'Une édition numérique non officielle des Quatre Bras, de Laurent Gary',
  example: 'Exemple : {{command}}',
  json: 'affiche une seule valeur JSON',
  wholeNumber: 'Il faut un nombre entier de {{least}} à {{most}}.',
  review: {
    about:
      'analyser une partie finie : ses tournants, ses décisions les plus coûteuses et la part de la chance',
    file: 'la sauvegarde d’une partie finie',
    unfinished:
      'Cette partie n’est pas finie : elle en est au tour {{turn}}. Jouez-la jusqu’au bout, ou abandonnez, puis exportez-la de nouveau.',
    heading: '{{scenario}} · {{result}} · {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}',
    entry: 'entrée {{entry}}',
    played: 'Joué : {{course}}',
    better: 'Mieux : {{course}}',
  },
  parser: {
    help: 'affiche l’aide',
    version: 'affiche la version',
    title: { Usage: 'Usage :', Arguments: 'Arguments :', Options: 'Options :', Commands: 'Commandes :' },
    label: { default: 'par défaut :', choices: 'au choix :' },
    unknownOption: 'L’option {{first}} n’existe pas.',
    unknownCommand: 'La commande {{first}} n’existe pas.',
    missing: 'Il manque {{first}}.',
    noValue: 'Il manque la valeur de {{first}}.',
    flagForValue: 'Il manque la valeur de {{option}}. Si c’est bien « {{next}} », écrivez {{flag}}={{next}}',
    badValue: '{{first}} ne peut pas valoir « {{second}} ».',
    conflict: '{{first}} ne peut pas s’employer avec {{second}}.',
    tooMany: 'Trop d’arguments : {{second}} au lieu de {{first}}.',
    choices: 'Au choix : {{first}}.',
    didYouMean: 'Vouliez-vous dire {{first}} ?',
  },
};
