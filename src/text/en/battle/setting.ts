export const setting = {
  roads: {
    road: 'Cost of a hex along a road',
    track: 'Cost of a hex along a track',
  },
  command: {
    groupDistance: 'Greatest gap within a group, in hexes',
    ordersWithoutCommander: 'Orders of a side without its commander',
  },
  movement: {
    reducedShare: 'Share of its movement left to a unit without orders',
    throughFriends: 'Extra cost of passing through friends',
    leaveZone: 'Extra cost of leaving an enemy zone of control',
  },
  stacking: {
    troops: 'Most infantry or cavalry units in a hex',
    strength: 'Greatest strength of troops stacked together',
    batteries: 'Most batteries in a hex',
    batteriesWithTroops: 'Most batteries with troops',
    routed: 'Most routed units in a hex',
    mixedNationalities: 'Nationalities whose infantry may stack across formations',
  },
  fire: {
    arc: 'Fire: degrees of arc on each side of the facing',
    square: 'Fire: modifier against a square',
    counterBattery: 'Fire: modifier for counter-battery',
    bands: {
      test: 'Fire: lowest total for a cohesion test',
      loss: 'Fire: lowest total for a step lost',
    },
  },
  shock: {
    worstRatio: 'Shock: modifier below the last ratio',
    gunsStrength: 'Shock: strength of guns that defend alone',
    rear: 'Shock: every attacker in the rear',
    frontAndRear: 'Shock: attackers in front and rear',
    cavalryOnSquare: 'Shock: cavalry alone against a square',
    othersOnSquare: 'Shock: any other attack on a square',
    fromVillage: 'Shock: every attacker in a village or farm',
    evadeDistance: 'Shock: length of an evasion, in hexes',
    bands: {
      repulse: 'Shock: lowest total at which the attackers recoil without losing a step',
      success: 'Shock: lowest total at which the defenders recoil',
      breakthrough: 'Shock: lowest total at which the defenders lose a step',
    },
  },
  charge: {
    heavy: 'Charge: bonus of heavy cavalry',
    light: 'Charge: bonus of light cavalry',
    minDistance: 'Charge: least distance, in hexes',
    maxDistance: 'Charge: greatest distance, in hexes',
    closeDistance: 'Charge: distance up to which it is close',
    closeSquare: 'Charge: modifier to form square against a close one',
  },
  results: {
    recoilDistance: 'Longest recoil, in hexes',
    runStepMinimum: 'Least cost of a hex for a routed unit',
    runOffMap: 'Cost of leaving the map for a routed unit',
  },
  rally: {
    routed: 'Rally: modifier for a routed unit',
    commander: 'Rally: modifier near the commander',
    commanderDistance: 'Rally: how near the commander must be, in hexes',
    demoralisedShare: 'Share of its troops routed or lost that demoralises a formation',
  },
};
