export const making = {
  blank: {
    start: 'Start from an empty battle',
    title: 'A new battle',
    name: 'Name',
    rows: 'Rows of hexes, north to south',
    columns: 'Columns, east to west',
    turns: 'Turns, of an hour each',
    hour: 'Turn 1 starts at',
    hint: 'It has open ground, no counter and the series’ charts. All this can be changed later.',
    create: 'Create the battle',
  },
  steps: {
    title: 'Making the battle, step by step',
    done: 'Done.',
    optional: 'Optional.',
    needed: 'Still needed for {{armies}}.',
    step: {
      armies: { title: 'Name the armies', how: 'Give each its name, its colour and its map edge.' },
      map: { title: 'Draw the map', how: 'Paint terrain, levels, streams and roads, or trace a scan.' },
      formations: {
        title: 'Add formations',
        how: 'Every counter belongs to one, such as a brigade, and acts with it.',
      },
      commanders: { title: 'Add commanders', how: 'One a side, who gives the orders and helps to rally.' },
      units: {
        title: 'Add counters',
        how: 'Add a row, then type its values or paste a whole list from a spreadsheet.',
      },
      setUp: { title: 'Set up the counters', how: 'Place them on the map, or make them arrive by an edge.' },
      objectives: { title: 'Set the objectives', how: 'Without any, only losses score.' },
    },
  },
  armies: {
    hint: 'The game calls each army by its name, and draws it in its colour. If the sentence under a name reads wrongly, type the article too: “the Army of the North”.',
    army: { french: 'First army', allied: 'Second army' },
    name: { en: 'Name in English', fr: 'Name in French' },
    colour: 'Colour',
    usualColour: 'Usual colour',
    edge: 'Map edge, to which it flees',
  },
};
