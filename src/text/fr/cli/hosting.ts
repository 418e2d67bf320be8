import type { Translation } from '../../catalogue.ts';
import type { hosting as english } from '../../en/cli/hosting.ts';

export const hosting: Translation<typeof english> = {
  serve: {
    about: 'sert l’application et héberge les parties en ligne',
    port: 'le port ; 0 en prend un libre',
    host: 'l’adresse d’écoute',
    data: 'le dossier des parties en ligne (par défaut : « {{folder}} »)',
    trustProxy: 'se fie aux adresses transmises par ces proxys, comme 127.0.0.1 ou 10.0.0.0/8',
    origin: 'une autre origine dont les pages peuvent se connecter ; peut être répété',
    limit: 'change une limite, comme gamesPerDay=100 ; peut être répété',
    log: 'le niveau du journal, écrit en lignes JSON sur la sortie d’erreur',
    hosting: 'Les parties en ligne sont conservées dans {{file}}',
    offline: 'Le jeu en ligne est désactivé ; le reste de l’application fonctionne. {{why}}',
    badProxy: 'Il faut des adresses ou des plages IP, séparées par des virgules.',
    badOrigin: 'Il faut une adresse comme https://example.org.',
    badLimit: 'Il faut NOM=N, avec l’un de ces noms : {{names}}.',
    ready: 'Les Quatre Bras vous attend sur {{url}}',
    notBuilt: 'L’application n’est pas construite. Lancez d’abord « npm run build ».',
    portInUse: 'Le port {{port}} est déjà pris. Choisissez-en un autre avec --port.',
    cannotListen: 'Impossible d’écouter sur {{host}}, port {{port}} ({{code}}).',
  },
  backup: {
    about: 'copie les parties en ligne dans un fichier, même si le serveur tourne',
    file: 'la copie à écrire',
    data: 'le dossier du serveur',
    done_one: '{{count}} partie copiée dans {{file}}',
    done_other: '{{count}} parties copiées dans {{file}}',
  },
  database: {
    inUse: '{{path}} : Un autre serveur utilise ce dossier. Choisissez-en un autre avec --data.',
    newer:
      '{{path}} : Cette base vient d’une version plus récente. Mettez le programme à jour ; le fichier est intact.',
    foreign: '{{path}} : Ce n’est pas une base des Quatre Bras ; le fichier est intact.',
    missing: '{{path}} : Il n’y a pas de base ici. Indiquez le dossier du serveur avec --data.',
    exists: '{{path}} : Ce fichier existe déjà. Choisissez un autre nom.',
    unusable: '{{path}} : Lecture ou écriture impossible ({{code}}).',
  },
};
