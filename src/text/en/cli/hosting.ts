import { games } from './games.ts';

export const hosting = {
  games,
  serve: {
    about: 'serve the app, and host online games',
    port: 'the port; 0 takes any free one',
    host: 'the address to listen on',
    data: 'the folder for online games (default: "{{folder}}")',
    url: 'the address at which players open the game, for the links that "games relink" gives',
    backupEvery: 'make a backup this often, such as 30m, 6h or 1d (1d if another --backup flag is given)',
    backupKeep: 'how many of those backups to keep (default: {{keep}})',
    backupDir: 'the folder for those backups (default: "backups", in the folder for online games)',
    badPeriod: 'A whole number and s, m, h or d are needed, as in 6h.',
    backups: 'Backups go to {{folder}} (every {{period}}; number kept: {{keep}})',
    noBackups: 'No backups are made. For one a day, add --backup-every 1d',
    trustProxy: 'believe the forwarded addresses of these proxies, such as 127.0.0.1 or 10.0.0.0/8',
    origin: 'another origin whose pages may connect; may be repeated',
    limit: 'change a limit, such as gamesPerDay=100; may be repeated',
    log: 'how much is logged, as JSON lines on standard error',
    hosting: 'Online games are kept in {{file}}',
    offline: 'Online play is off; the rest of the app works. {{why}}',
    staleWal:
      'The database has been replaced, and the -wal file beside it was written for the old one. It was not applied, and is kept as {{file}}',
    rescued:
      'The database was removed or replaced while the server ran. Its games were rescued into {{file}}',
    badProxy: 'IP addresses or ranges are needed, separated by commas.',
    badOrigin: 'An address such as https://example.org is needed.',
    badLimit: 'NAME=N is needed, with one of these names: {{names}}.',
    ready: 'Les Quatre Bras is at {{url}}',
    oneFile: 'The home screen offers the game as one file, which you can also send to players: {{file}}',
    notBuilt: 'The app is not built. Run "npm run build" first.',
    portInUse: 'Port {{port}} is in use. Choose another with --port.',
    cannotListen: 'Cannot listen on {{host}}, port {{port}} ({{code}}).',
  },
  backup: {
    about: 'copy the online games to a file, even while the server runs',
    file: 'the copy to write',
    data: 'the server’s folder',
    done_one: '{{count}} game copied to {{file}}',
    done_other: '{{count}} games copied to {{file}}',
  },
  restore: {
    about: 'put a backup in place of the online games, while the server is stopped',
    file: 'the backup, which is left as it is',
    done_one: '{{count}} game restored to {{file}}',
    done_other: '{{count}} games restored to {{file}}',
    kept: 'What was there is kept in {{folder}}',
    interrupted: 'Interrupted. Nothing was replaced.',
  },
  database: {
    inUse:
      '{{path}}: Another server is using these games, or a backup or restore is under way. Stop it or wait, or choose another folder with --data.',
    olderServer:
      '{{path}}: A server of an earlier release is using these games, and would not see the change. Stop it, or start it again with this release.',
    staleWal:
      '{{path}}: This database has been replaced, and the -wal file beside it was written for the old one. Start the server, or start it again: it sets that file aside.',
    newer: '{{path}}: A newer release wrote this database. Update the program; the file is untouched.',
    foreign: '{{path}}: This is not a database of Les Quatre Bras; the file is untouched.',
    missing: '{{path}}: There is no database here. Name the server’s folder with --data.',
    damaged:
      '{{path}}: This database is damaged or cut short. Restore a sound backup with "quatre-bras restore".',
    damagedGames:
      '{{path}}: Some games of this backup do not open ({{detail}}), so nothing was replaced. To serve the others, copy it into an empty folder as games.sqlite.',
    missingBackup: '{{path}}: There is no such file. Name one that "quatre-bras backup" wrote.',
    ownFile: '{{path}}: This is one of the server’s own files. Name another.',
    exists: '{{path}}: This file exists already. Choose another name.',
    unusable: '{{path}}: It cannot be read or written ({{detail}}).',
  },
};
