export const home = {
  home: {
    subtitle: '16 June 1815 · Ney against Wellington',
    unofficial:
      'This is an unofficial edition. Its map, its counters’ ratings and the series rules are reconstructed, and may differ from the printed game’s.',
    credits:
      'Les Quatre Bras is a game by Laurent Gary, in Frédéric Bey’s Jours de Gloire series, from a system by Richard H. Berg.',
    link: 'Home',
    tutorial: 'Learn to play in ten minutes',
    replay: 'Replay',
    newGame: 'New game',
    turns: 'Turns {{first}} to {{last}}',
    edition: 'Unofficial edition',
    resumeTutorial: 'Resume the tutorial',
    topCard: {
      continue: 'Continue',
      review: 'Review your game',
      tutorial: 'New to the game? Fight a small battle, guided step by step.',
    },
    online: {
      waiting_one: 'A game is waiting for you',
      waiting_other: '{{count}} games are waiting for you',
      asking: 'Waiting for the server…',
      unreachable: 'The server does not answer',
      none: 'None is waiting for you.',
      all: 'See them all',
    },
    start: {
      computer: 'Play the computer',
      two: 'Play, two at one screen',
      watching: 'Watch the computer play',
    },
    mode: { computer: 'Solo', two: 'Two people', watching: 'Watch', online: 'Online' },
    swap: 'Swap sides',
    scenarios: 'Choose a scenario',
    span_one: '{{from}} to {{to}} · {{count}} turn',
    span_other: '{{from}} to {{to}} · {{count}} turns',
    length: {
      minutes: 'about {{minutes}} min',
      hours_one: 'about {{count}} hour',
      hours_other: 'about {{count}} hours',
      both: 'about {{count}} h {{minutes}} min',
    },
    author: {
      printed: 'Printed scenario {{id}}',
      ours: 'Our scenario, not printed',
      edited: 'Edited scenario, not printed',
      another: 'Not from the printed game',
    },
    name: 'Name of the game',
    nameLimit: '(optional, {{most}} characters at most)',
    rename: 'Rename',
    renameTitle: 'Rename this game',
    named: '“{{name}}”',
    unnamed: 'the game of {{time}}',
    source: {
      branch: 'A branch of {{game}}, from turn {{turn}}',
      copy: 'A copy of {{game}}, played on in a second tab from turn {{turn}}',
      import: 'Imported from {{file}}',
    },
    review: 'Review',
    savedGames: 'Saved games',
    noGames: 'None yet. A game is saved in this browser at every action.',
    import: 'Import a file',
    open: 'Open',
    delete: 'Delete',
    confirmDelete: 'Delete this game?',
    deleteForGood: 'Delete for good',
    finished: 'Finished',
    resigned: {
      french: '{{victory}}: the French resigned',
      allied: '{{victory}}: the Allies resigned',
      namedArmy: '{{victory}}: {{army.the}} resigned',
    },
    points: '{{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}',
    damaged: 'A damaged save',
    missing: 'That game is not saved in this browser.',
    badFile: '{{file}} was not imported. {{reason}}',
    unreadableFile: 'The file could not be read.',
  },
  oneFile: {
    title: 'The game in one file',
    offer:
      'To keep, or to send to a friend. On a computer it opens in the browser, and needs no connection. It has everything but online play.',
    download: 'Download the game',
    about:
      'This file is the whole game, and needs no connection. You can send it to a friend: it holds none of your games.',
    noOnline: 'Online play needs a server: open your host’s link instead of this file.',
    noUpdate: 'The file does not update itself: put a newer one in its place, under the same name.',
    licences: 'Licences',
    tied: 'Firefox ties your games to this file’s folder and name. Put it in a folder of your own before you play, and always open it from there, not from the mail. Games missing? Put the file back where it was.',
    whereabouts:
      'Your games are kept by this browser, not in the file. If some are missing, open the file in the same browser as before, from the same folder and under the same name: Firefox finds them only there. A private window forgets them as it closes.',
    note: 'Your games and battles are kept by this browser, not in the file. Before you move or rename the file, use “Export everything” on the home screen.',
    everything:
      'Export your games, battles, scans and settings before you move or rename the game’s file, or change browser. Then import them there.',
    unkept:
      'This browser may clear your games and battles when space runs short, or after a time without a visit. Export everything now and then.',
  },
  storage: {
    keepsNothing: 'This browser will not save your games: its storage is blocked or full.',
    silent: 'This browser’s storage does not answer, so your games may not be saved.',
    playAnyway:
      'You can play all the same. Before you close the page, “Export” gives you the game as a file; “Import a file” opens it next time.',
    failed: 'Not saved: this browser’s storage is full or blocked. Export your game before closing the page.',
    unkept:
      'This browser has not agreed to keep your games, seats and battles: it may clear them when space runs short, or after a time without a visit. Export everything now and then.',
    unkeptInGame:
      'This browser has not agreed to keep your games and seats, and may clear them. “Export everything”, on the home screen, makes a copy.',
    understood: 'Understood',
    notExported: 'The game was not exported',
    tooLarge:
      'Its save would be over {{megabytes}} MB, and could not be opened again. The game is unchanged. “Export everything”, on the home screen, takes saved games of this size.',
    unreadable: 'The browser’s storage could not be used.',
    forked:
      'This game was changed in another tab. Play here goes on in a separate copy, and neither is lost.',
  },
};
