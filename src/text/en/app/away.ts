export const away = {
  title: 'While I am away',
  about:
    'Leave word, and the game goes on without waiting for you. Your opponent is shown none of it, and your log says what was done.',
  unsent: 'The server is out of reach. Your changes are kept, and count once it has them.',
  notChanged: 'What you left for your absence was not changed.',
  noSubordinates: 'Subordinates were not agreed for this game, so your formations wait for you.',
  acting: 'What you left is being carried out…',
  note: {
    none: 'You have left no orders for turn {{turn}}.',
    draft: 'Your orders for turn {{turn}} are not given yet.',
    given: 'Your orders for turn {{turn}} are given.',
    left_one: 'One formation is left to its subordinate.',
    left_other: '{{count}} formations are left to their subordinates.',
  },
  question: {
    attack: '{{names}}: you asked to be called before any attack.',
    within: '{{names}}: the enemy is within your limit, or would be after the moves.',
    reports: '{{names}}: there is something to report.',
    unfit: 'The orders that you gave ahead no longer fit, so this is yours to decide.',
    failed: 'Nothing could be worked out for you in time, so this is yours to decide.',
  },
  ahead: {
    title: 'Orders for turn {{turn}}, {{hour}}',
    formations: 'Formations to order',
    count_one: 'As things stand you will have {{count}} order. It goes to the first ticked that is in range.',
    count_other:
      'As things stand you will have {{count}} orders. They go to the largest group in range of each formation, in the order ticked.',
    rank: '· choice {{rank}}',
    first: 'If I win the initiative, play first',
    noFirst: 'Not decided',
    repeat: 'The same on later turns, less the special markers and reserves',
    state: {
      none: 'No orders are given.',
      draft: 'These count only once you give them.',
      given: 'Given. They will be sealed as the turn begins.',
    },
    give: 'Give these orders',
    takeBack: 'Give none',
  },
  army: {
    title: 'Headquarters',
    about:
      'The staff decides only what you have not written, and never spends a reserve or a special marker.',
    orders: 'Orders, when none are given',
    pick: 'The first marker',
    commander: 'The commander’s move',
    answer: { ask: 'Ask me', stay: 'He stays where he is', staff: 'The staff decides' },
  },
  left: {
    about:
      'They act only while you are not looking at the game, on what you could see yourself. An activation that you have begun stays yours.',
    leave: 'Leave it to its subordinate',
    leaveAll: 'Leave them all to their subordinates',
    attack: 'Ask me before any attack (guns still fire)',
    reports: 'Ask me when there is news of the mission',
    within: 'Ask me if the enemy comes within',
    never: 'No such limit',
    hexes_one: '{{count}} hex',
    hexes_other: '{{count}} hexes',
  },
  mission: {
    kind: 'Mission',
    hex: 'Hex number',
    wanting: 'Type the four digits of a hex of the map. Until then: {{mission}}.',
  },
};
