export const replay = {
  replay: {
    about: 'open a save and print its log and score',
    file: 'a save',
    verify: 'run its actions again and check every die and draw',
    underWay:
      '{{scenario}} is under way, on turn {{turn}}: {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}',
    branched: 'Fresh dice were taken after action {{after}}.',
    restored:
      'The server went back to a backup after action {{after}}, and took fresh dice. The hash of their seed: {{hash}}',
    verified: 'Verified: its {{actions}} actions give the same game again.',
    promised:
      'verify, and check that every die follows from the seed whose hash was shown at the start; give it again for each restore of the server',
    badHash: 'The 64 digits and letters of a seed’s hash are needed.',
    seedHash: 'The hash of its seed: {{hash}}',
    otherSeed: 'Verification failed: the hash of its seed is {{hash}}, not the one given.',
    freshDice: 'Verification failed: it took fresh dice along the way, which that seed does not cover.',
    unpledged:
      'Verification failed: the server went back to a backup after action {{after}}, and took a seed whose hash is {{hash}}. Add the hash that the game showed then, with another --seed-hash.',
    strayHash: 'Verification failed: none of its seeds has the hash {{hash}}.',
    diverged: {
      refused: 'Verification failed: the rules refuse action {{entry}}.',
      events: 'Verification failed: action {{entry}} does not give the dice and results recorded.',
      state: 'Verification failed: the actions lead to another state than the one recorded.',
    },
  },
};
