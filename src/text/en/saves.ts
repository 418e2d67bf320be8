export const saves = {
  empty: 'The file is empty.',
  tooLarge: 'The file is over 20 MB, the most that a save may be.',
  tooDeep: 'The file is nested far deeper than any save.',
  truncated: 'The save is truncated: its end is missing.',
  foreign: 'The file is not a save of Les Quatre Bras.',
  damaged: 'The save is damaged: it is no longer valid JSON.',
  inconsistent: 'The save is inconsistent: "{{where}}" is missing, altered or at odds with the rest.',
  newer: 'The save comes from a newer version of the game ({{where}}). Update the game to open it.',
  found: {
    battle: 'The file is a battle, not a save. Give it to --battle, or import it on the home page.',
    everything:
      'The file is an export of everything, not a save. Import it on the home page, then export the game.',
    archive:
      'The file is an archive or a workbook, not a save. Unpack the save first, or import the file on the home page.',
  },
  slip: {
    extraComma: 'There is a comma too many before line {{line}}, column {{column}}.',
    syntax: 'See line {{line}}, column {{column}}.',
  },
};
