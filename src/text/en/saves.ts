export const saves = {
  empty: 'The file is empty.',
  tooLarge: 'The file is over 20 MB, the most that a save may be.',
  tooDeep: 'The file is nested far deeper than any save.',
  truncated: 'The save is truncated: its end is missing.',
  foreign: 'The file is not a save of Les Quatre Bras.',
  damaged: 'The save is damaged: it is no longer valid JSON.',
  inconsistent: 'The save is inconsistent: "{{where}}" is missing, altered or at odds with the rest.',
  newer: 'The save comes from a newer version of the game ({{where}}). Update the game to open it.',
};
