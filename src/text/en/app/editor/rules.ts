export const rules = {
  edition: {
    name: { first: 'First edition', second: 'Second edition', own: 'Your own figures' },
    isFirst: 'This battle plays the first edition of the series rules.',
    otherwiseStandard: 'In all else, it is the standard battle.',
    offer: 'The second is closer to the sources, revises a few counters, and keeps your own changes.',
    inEditor: 'Take the second in the editor',
    take: { first: 'Take the first edition', second: 'Take the second edition' },
    compare: 'Compare',
    decline: 'No, thanks',
    taken: {
      first: 'This battle now plays the first edition.',
      second: 'This battle now plays the second edition.',
    },
    restKept: 'All your own changes are kept.',
    kept: 'All your own changes are kept, so these figures stay as they were: {{figures}}.',
    figure: {
      roads: { road: 'a hex of road costs {{value}}' },
      command: { groupDistance: 'groups chain at {{value}}' },
      movement: {
        commanderRoad: 'commanders pay {{value}} on a road',
        forcedMarchRate: 'a forced march is {{value}} times the allowance',
        forcedMarchDistance: 'no forced march within {{value}} of the enemy',
      },
      fire: { ranges: 'fire modifiers ({{value}})' },
      shock: {
        openFlank: '{{value}} for an open flank',
        ratios: 'strength ratios ({{value}})',
        worstRatio: '{{value}} below the last ratio',
        cavalryOnSquare: '{{value}} for cavalry against a square',
        bands: {
          success: 'defenders recoil from {{value}}',
          breakthrough: 'defenders lose a step from {{value}}',
        },
      },
    },
    between: '; ',
    range: '{{modifier}} from range {{from}}',
  },
  rules: {
    title: 'Series rules',
    intro:
      'The first edition of our series rules was largely guesswork. The second follows their parent system, Triumph & Glory. If you own the real rules, choose what matches them. Games under way do not change.',
    plays: 'This battle’s options: {{tally}}.',
    tally: {
      first: '{{count}} from the first edition',
      second: '{{count}} from the second edition',
      own: '{{count}} with your own figures',
    },
    keeps: 'Either button sets every option, and keeps the figures that you set yourself.',
    replaced: 'Your own figures were replaced: {{figures}}.',
    showFigures: 'Edit the figures',
    option: {
      roads: {
        title: 'Roads',
        first: 'A hex along a road costs everyone ½ movement point.',
        second: 'A hex along a road costs units 1 movement point, and commanders ½.',
      },
      groups: {
        title: 'Groups',
        first: 'Units of a formation make one group while each is within 3 hexes of the next.',
        second: 'Units of a formation make one group while each is within 2 hexes of the next.',
      },
      forcedMarch: {
        title: 'Forced march',
        first: 'There is no forced march.',
        second:
          'An ordered unit in good order that has not fired may move twice its allowance, through empty hexes, if it is never within 3 hexes of the enemy.',
      },
      sixHexZones: {
        title: 'Extent of a zone of control',
        first: 'A unit’s zone covers its front hexes.',
        second:
          'A unit’s zone stops movement and charges in all six hexes around it, though only its front hinders recoils, runs and evasions.',
      },
      goodOrderZones: {
        title: 'Who has a zone of control',
        first: 'All infantry and cavalry have one, unless routed.',
        second: 'Only infantry and cavalry in good order have one, and never in square.',
      },
      range: {
        title: 'Range of fire',
        first: 'Guns fire at −1 at 3 or 4 hexes, and at −2 beyond.',
        second: 'Guns fire at full effect up to 4 hexes, and at −2 beyond.',
      },
      goodOrderAttacks: {
        title: 'Disordered troops',
        first: 'Disordered troops may attack.',
        second: 'Disordered troops may not attack.',
      },
      cavalryMustCharge: {
        title: 'Cavalry without a charge',
        first: 'Cavalry may ride up to any enemy and shock it without charging.',
        second: 'Cavalry must charge, unless it began the activation next to the hex that it attacks.',
      },
      dutyToAttack: {
        title: 'Duty to attack',
        first: 'An attack strikes one hex, and other enemies in the attackers’ front only lend it support.',
        second:
          'An attack must take in every enemy hex in the attackers’ front that has not yet been attacked, and all take the result of its one roll (the duty is the series’; its procedure is reconstructed).',
      },
      openFlank: {
        title: 'Open flank',
        first: 'An open flank gives the attacker nothing.',
        second:
          'A frontal attack gains +1 against a defender in clear terrain, not in square, with a flank that no friend holds or covers; infantry never gains it against cavalry.',
      },
      worstOdds: {
        title: 'Worst ratios, and cavalry against a square',
        first: 'Any ratio worse than 1:2 is −3, and cavalry alone attacks a square at −3.',
        second: '1:3 is −3 and any worse ratio −4, and cavalry alone attacks a square at −2.',
      },
      bands: {
        title: 'Shock results',
        first: 'The defenders recoil on a total of 4 or more, and also lose a step on 13 or more.',
        second: 'The defenders recoil on a total of 5 or more, and also lose a step on 10 or more.',
      },
      recoilThroughZones: {
        title: 'Recoil through friends',
        first: 'A unit whose only way back is through friends in an enemy zone is eliminated.',
        second:
          'A unit whose only way back is through friends in an enemy zone gets through, but loses a step, and the friends test.',
      },
      recoilKeepsGuns: {
        title: 'Guns in a recoil',
        first: 'Troops recoil to their best hex, and guns that cannot follow them there are lost.',
        second: 'Among equally safe ways back, troops take one that their guns can follow.',
      },
      runThroughZones: {
        title: 'A routed unit’s run',
        first: 'A routed unit never runs through an enemy zone.',
        second: 'A routed unit may run through an enemy zone where friends stand.',
      },
      rallyOccupies: {
        title: 'Rallying in an objective',
        first: 'A routed unit that rallies in an objective does not occupy it.',
        second: 'A routed unit that rallies in an objective occupies it.',
      },
    },
  },
};
