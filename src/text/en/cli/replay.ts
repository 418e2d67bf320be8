export const replay = {
  replay: {
    about: 'open a save and print its log and score',
    file: 'a save',
    verify: 'run its actions again and check every die and draw',
    underWay: '{{scenario}} is under way, on turn {{turn}}: French {{french}}, Allies {{allied}}',
    branched: 'Fresh dice were taken after action {{after}}.',
    verified: 'Verified: its {{actions}} actions give the same game again.',
    promised: 'verify, and check that every die follows from the seed whose hash was shown at the start',
    badHash: 'The 64 digits and letters of a seed’s hash are needed.',
    seedHash: 'The hash of its seed: {{hash}}',
    otherSeed: 'Verification failed: the hash of its seed is {{hash}}, not the one given.',
    freshDice: 'Verification failed: it took fresh dice along the way, which that seed does not cover.',
    diverged: {
      refused: 'Verification failed: the rules refuse action {{entry}}.',
      events: 'Verification failed: action {{entry}} does not give the dice and results recorded.',
      state: 'Verification failed: the actions lead to another state than the one recorded.',
    },
  },
};
