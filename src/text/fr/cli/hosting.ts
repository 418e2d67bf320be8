import type { Translation } from '../../catalogue.ts';
import type { hosting as english } from '../../en/cli/hosting.ts';
import { games } from './games.ts';

export const hosting: Translation<typeof english> = {
  games,
  serve: {
    about: 'sert l’application et héberge les parties en ligne',
    port: 'le port ; 0 en prend un libre',
    host: 'l’adresse d’écoute',
    data: 'le dossier des parties en ligne (par défaut : « {{folder}} »)',
    url: 'l’adresse où les joueurs ouvrent le jeu, pour les liens que donne « games relink »',
    backupEvery:
      'fait une copie de secours à cet intervalle, comme 30m, 6h ou 1d (1d, soit un jour, avec une autre option --backup)',
    backupKeep: 'le nombre de ces copies à garder (par défaut : {{keep}})',
    backupDir: 'le dossier de ces copies (par défaut : « backups », dans le dossier des parties en ligne)',
    badPeriod: 'Il faut un nombre entier suivi de s, m, h ou d (jours), comme 6h.',
    backups: 'Les copies de secours vont dans {{folder}} (intervalle : {{period}} ; nombre gardé : {{keep}})',
    noBackups: 'Aucune copie de secours n’est prévue. Pour en faire une par jour, ajoutez --backup-every 1d',
    trustProxy: 'se fie aux adresses transmises par ces proxys, comme 127.0.0.1 ou 10.0.0.0/8',
    origin: 'une autre origine dont les pages peuvent se connecter ; peut être répété',
    limit: 'change une limite, comme gamesPerDay=100 ; peut être répété',
    log: 'le niveau du journal, écrit en lignes JSON sur la sortie d’erreur',
    hosting: 'Les parties en ligne sont conservées dans {{file}}',
    offline: 'Le jeu en ligne est désactivé ; le reste de l’application fonctionne. {{why}}',
    staleWal:
      'La base a été remplacée, et le fichier -wal voisin appartenait à l’ancienne. Il n’a pas été appliqué, et reste conservé sous le nom {{file}}',
    rescued:
      'La base a été supprimée ou remplacée pendant que le serveur tournait. Ses parties ont été récupérées dans {{file}}',
    badProxy: 'Il faut des adresses ou des plages IP, séparées par des virgules.',
    badOrigin: 'Il faut une adresse comme https://example.org.',
    badLimit: 'Il faut NOM=N, avec l’un de ces noms : {{names}}.',
    ready: 'Les Quatre Bras vous attend sur {{url}}',
    oneFile:
      'L’accueil propose le jeu en un seul fichier, que vous pouvez aussi envoyer aux joueurs : {{file}}',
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
  restore: {
    about: 'remplace les parties en ligne par une copie de secours, serveur arrêté',
    file: 'la copie de secours, qui reste intacte',
    done_one: '{{count}} partie restaurée dans {{file}}',
    done_other: '{{count}} parties restaurées dans {{file}}',
    kept: 'Ce qui s’y trouvait est conservé dans {{folder}}',
    interrupted: 'Interrompu. Rien n’a été remplacé.',
  },
  database: {
    inUse:
      '{{path}} : Un autre serveur utilise ces parties, ou une copie ou une restauration est en cours. Arrêtez-le ou patientez, ou choisissez un autre dossier avec --data.',
    olderServer:
      '{{path}} : Un serveur d’une version antérieure utilise ces parties, et ne verrait pas le changement. Arrêtez-le, ou relancez-le avec cette version.',
    staleWal:
      '{{path}} : Cette base a été remplacée, et le fichier -wal voisin appartenait à l’ancienne. Lancez ou relancez le serveur : il mettra ce fichier de côté.',
    newer:
      '{{path}} : Cette base vient d’une version plus récente. Mettez le programme à jour ; le fichier est intact.',
    foreign: '{{path}} : Ce n’est pas une base des Quatre Bras ; le fichier est intact.',
    missing: '{{path}} : Il n’y a pas de base ici. Indiquez le dossier du serveur avec --data.',
    damaged:
      '{{path}} : Cette base est abîmée ou tronquée. Restaurez une copie saine avec « quatre-bras restore ».',
    damagedGames:
      '{{path}} : Des parties de cette copie ne s’ouvrent pas ({{detail}}) ; rien n’a été remplacé. Pour servir les autres, copiez-la dans un dossier vide sous le nom games.sqlite.',
    missingBackup:
      '{{path}} : Ce fichier n’existe pas. Indiquez une copie écrite par « quatre-bras backup ».',
    ownFile: '{{path}} : C’est l’un des fichiers du serveur lui-même. Indiquez-en un autre.',
    exists: '{{path}} : Ce fichier existe déjà. Choisissez un autre nom.',
    unusable: '{{path}} : Lecture ou écriture impossible ({{detail}}).',
  },
};
