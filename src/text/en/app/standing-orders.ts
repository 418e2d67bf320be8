export const standingOrders = {
  title: 'Standing orders',
  about:
    'Standing orders answer for you when you are attacked, so that the game need not wait. They apply from the next question on, the enemy cannot read them, and your log names each one that fires.',
  odds: '“Above 60%” means yes above those odds, and no otherwise: your odds of passing the test for a square or a counter-charge, the enemy’s of winning the shock for an evasion. If the orders of a stack disagree, you are asked.',
  army: 'All formations',
  varies: '(varies)',
  asFormation: '(as its formation)',
  noExceptions: 'Exceptions by unit',
  exceptions_one: 'Exceptions: {{count}} unit',
  exceptions_other: 'Exceptions: {{count}} units',
  atOdds: 'The standing orders of these units do not agree here, so you are asked.',
};
