import type { Translation } from '../catalogue.ts';
import type { cli as english } from '../en/cli.ts';
import { files } from './cli/files.ts';
import { lab } from './cli/lab.ts';

export const cli: Translation<typeof english> = {
  ...files,
  ...lab,
  about: 'Une édition numérique non officielle des Quatre Bras, de Laurent Gary',
  example: 'Exemple : {{command}}',
  json: 'affiche une seule valeur JSON',
  wholeNumber: 'Il faut un nombre entier de {{least}} à {{most}}.',
  serve: {
    about: 'sert l’application',
    port: 'le port ; 0 en prend un libre',
    host: 'l’adresse d’écoute',
    data: 'le dossier des données du serveur ; les parties sur un seul écran restent dans le navigateur',
    ready: 'Les Quatre Bras vous attend sur {{url}}',
    notBuilt: 'L’application n’est pas construite. Lancez d’abord « npm run build ».',
    portInUse: 'Le port {{port}} est déjà pris. Choisissez-en un autre avec --port.',
    cannotListen: 'Impossible d’écouter sur {{host}}, port {{port}} ({{code}}).',
  },
  replay: {
    about: 'ouvre une sauvegarde et affiche son journal et son score',
    file: 'une sauvegarde',
    verify: 'rejoue ses actions et vérifie chaque dé et chaque tirage',
    underWay: '{{scenario}} est en cours, au tour {{turn}} : Français {{french}}, Anglo-alliés {{allied}}',
    branched: 'Les dés ont été renouvelés après l’action {{after}}.',
    verified: 'Vérifié : ses {{actions}} actions redonnent la même partie.',
    diverged: {
      refused: 'Échec de la vérification : les règles refusent l’action {{entry}}.',
      events:
        'Échec de la vérification : l’action {{entry}} ne donne pas les dés et les résultats enregistrés.',
      state: 'Échec de la vérification : les actions mènent à un autre état que celui enregistré.',
    },
  },
};
