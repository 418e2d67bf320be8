export const warnings = {
  danger: 'Danger at {{hex}}.',
  dangerFacing: 'Danger at {{hex}}, facing {{facing}}.',
  attack: {
    shock: {
      front: '{{units}} could attack',
      openFlank: '{{units}} could attack your open flank',
      rear: '{{units}} could attack your rear',
      frontAndRear: '{{units}} could attack your front and rear',
    },
    charge: {
      front: '{{units}} could charge',
      openFlank: '{{units}} could charge your open flank',
      rear: '{{units}} could charge your rear',
      frontAndRear: '{{units}} could charge your front and rear',
    },
  },
  odds: '{{attack}}: {{wins}} to beat you ({{strength}} against {{defence}}, die {{modifier}}).',
  square: 'Against a square, {{wins}}; your chance to form it is {{forms}}.',
  stake: {
    guns: 'Guns that are beaten alone are lost.',
    trapped: 'No room to recoil: a defeat would eliminate the stack.',
    hemmed: 'The only recoil is through an enemy front zone, and costs a step.',
  },
  condition: {
    ordered: '{{name}} is ordered, and may still be drawn this turn.',
    ifOrdered: '{{name}} may still be drawn this turn; this assumes it is ordered.',
    ifTested:
      '{{name}} may still be drawn this turn, but is unordered; this assumes it passes its initiative test.',
    nextTurn: '{{name}} has no marker before next turn; this assumes it is ordered then.',
  },
  safer: 'Facing {{facings}} would cut that to {{wins}}.',
  oversight: {
    objective: '{{hex}} is left open to the enemy.',
    guns: 'Your guns at {{hex}} are left alone.',
    trapped: 'Your stack at {{hex}} could be left no room to recoil.',
    rear: 'Your stack at {{hex}} offers its rear to a charge.',
  },
  taker_one: '{{units}} could take this objective without a fight, a swing of {{count}} point.',
  taker_other: '{{units}} could take this objective without a fight, a swing of {{count}} points.',
  remedy: {
    move: 'move {{units}} to {{hex}}',
    stay: 'leave {{units}} at {{hex}}',
    turn: 'face {{units}} {{facing}}',
  },
  mend: 'You could still {{remedy}}.',
  mendByUndo: 'With Undo, you could still {{remedy}}.',
  goOn: 'Mend that, or press again to go on.',
  turnOff: 'Turn warnings off',
  areOff: 'Warnings are off, until you turn them on here or in the menu.',
  turnOn: 'Turn them on',
};
