export const editor = {
  title: 'Battle editor',
  choice: {
    battle: 'Battle',
    standard: 'The standard battle',
    faulty: 'This battle has faults, and cannot be played yet.',
    mend: 'Mend them in the editor',
  },
  shelf: {
    copyStandard: 'Correct a copy of the standard battle',
    copyName: '{{name}} (my copy)',
    damaged: 'A damaged battle',
  },
};
