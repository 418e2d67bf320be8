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
    savedGames: 'Saved games',
    noGames: 'None yet. A game is saved in this browser at every action.',
    import: 'Import a save',
    open: 'Open',
    delete: 'Delete',
    confirmDelete: 'Delete this game?',
    deleteForGood: 'Delete for good',
    finished: 'Finished',
    points: 'French {{french}}, Allies {{allied}}',
    damaged: 'A damaged save',
    missing: 'That game is not saved in this browser.',
    badFile: '{{file}} was not imported. {{reason}}',
    unreadableFile: 'The file could not be read.',
  },
  storage: {
    failed:
      'This browser’s storage is full or blocked, so games are not being saved. You can play on: export your game before closing the page.',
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
