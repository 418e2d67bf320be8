import { describe, expect, test } from 'vitest';
import { FRENCH, RULE_NAMES, type RuleName } from '../../src/battle/index.ts';
import {
  commanderDestinations,
  entryHexes,
  evasions,
  groupsOf,
  inEnemyFrontZone,
  inEnemyZone,
  neighboursOf,
  reactingHex,
} from '../../src/rules/index.ts';
import {
  alter,
  CAMERON,
  charged,
  charging,
  CORNWALL,
  corridor,
  costTo,
  CUIRASSIERS,
  DRAGOONS,
  fight,
  giveWay,
  GUARDS,
  JAGERS,
  LANCERS,
  LANCERS_2,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  LINCOLN,
  losses,
  march,
  MILICE,
  NARROW,
  NASSAU,
  NASSAU_2,
  NEY,
  play,
  ponds,
  row,
  stage,
  STEVENART,
  strike,
  TACON,
  tests,
  way,
  where,
  type Counters,
  type Ground,
  type Setting,
} from '../support/cast.ts';
import { activation, drill, type Drill } from '../support/drill.ts';

const covered = new Set<RuleName>();

/** Runs some tests with one option alone at each edition's value. `by` picks what that edition should give. */
function option(name: RuleName, body: (setting: Setting, by: <T>(first: T, second: T) => T) => void) {
  covered.add(name);
  describe(`${name}, as in the first edition`, () => body({ options: [] }, (first) => first));
  describe(`${name}, as in the second`, () => body({ options: [name] }, (_, second) => second));
}

/** The neighbours of 1212 that are in an Allied zone. */
const zone = (d: Drill, isIn = inEnemyZone) =>
  d.hexNames(neighboursOf(d.game.battle, d.hex('1212')).filter((hex) => isIn(d.game.position, hex, FRENCH)));
const FRONT = ['1312', '1313'];
const ALL_SIX = ['1112', '1113', '1211', '1213', ...FRONT];

option('roads', (setting, by) => {
  const [road] = way('road', ...row(12)).roads;
  const [track] = way('track', ...row(12)).roads;

  test.each([LIGNE, LANCERS, TACON])('0.2 two hexes of road, for %s', (unit) => {
    const d = march({ [unit]: '1212 N' }, { ...setting, map: { roads: [road] } });
    expect(costTo(d, unit, '1214')).toBe(by(1, 2));
  });

  test.each([
    ['a road', [road], '1217'],
    ['a track', [track], '1209'],
    ['a road that is also a track', [road, track], '1217'],
    ['a track that is also a road', [track, road], '1217'],
  ])('0.2 a commander rides along %s', (_, roads, farthest) => {
    const d = drill({ counters: { [NEY]: '1201' }, ...setting, map: corridor({ roads }) });
    expect(d.hexNames(commanderDestinations(d.game, FRENCH)).at(-1)).toBe(farthest);
  });
});

option('groups', (setting, by) => {
  test('2.3 a chain of 2, of 3 and of 4', () => {
    const count = (hex: string) =>
      groupsOf(drill({ counters: { [LIGNE]: '1212', [LIGNE_2]: hex }, ...setting }).game, FRENCH, null)
        .length;
    expect(['1214', '1215', '1216'].map(count)).toEqual([1, by(1, 2), 2]);
  });
});

option('forcedMarch', (setting, by) => {
  test('4.1.3 how far an ordered unit goes, far from the enemy', () => {
    expect(march({ [LIGNE]: '1212 N' }, setting).reach(LIGNE)).toBe(by(4, 8));
  });
});

option('sixHexZones', (setting, by) => {
  test('6 the extent of a zone, and of a front zone', () => {
    const d = drill({ counters: { [NASSAU]: '1212 S' }, ...setting });
    expect([zone(d), zone(d, inEnemyFrontZone)]).toEqual([by(FRONT, ALL_SIX), FRONT]);
  });

  test('6 it reaches no village, nor a hex that its unit cannot enter', () => {
    const map = { terrain: { village: ['1112'], pond: ['1113'] } };
    expect(zone(drill({ counters: { [NASSAU]: '1212 S' }, ...setting, map }))).toEqual(
      by(FRONT, ALL_SIX.slice(2)),
    );
  });

  test.each([LIGNE, TACON])('6 whether %s stops behind the enemy, and what leaving costs', (unit) => {
    const d = march({ [unit]: '1012 S', [NASSAU]: '1212 S' }, setting);
    expect([costTo(d, unit, '1112'), costTo(d, unit, '1211')]).toEqual([1, by(2, 3)]);
    expect(costTo(march({ [unit]: '1112 S', [NASSAU]: '1212 S' }, setting), unit, '1012')).toBe(by(1, 2));
  });

  test('6 guns alone may end behind the enemy, but not in its front', () => {
    const d = march({ [TACON]: '1210 N', [NASSAU]: '1212 S' }, setting);
    expect(d.refusedMove(TACON, '1312')).toBe('gunsInZone');
    expect(d.move(TACON, '1112', 'N').at(TACON)).toBe('1112 N');
  });

  test('9.1 a charge from behind an enemy', () => {
    const d = march({ [LANCERS]: '1112 N', [NASSAU]: '1212 S', [MILICE]: '0912 S' }, setting);
    const charge = charging(LANCERS, '0912', '1012');
    if (by(true, false)) expect(d.act(charge).at(LANCERS)).toBe('1012 N');
    else expect(d.refusal(charge)).toBe('chargeFromZone');
  });

  test('8.5 ruling: pursuit from a hex behind an enemy', () => {
    const d = charged({ [MILICE]: '1212 S disordered', [JAGERS]: '1213 NW' }, setting);
    d.dice(9).shock(CUIRASSIERS, '1212').advance(CUIRASSIERS, '1212', 'SW');
    if (by(true, false)) expect(d.refusal({ type: 'pass' })).toBe('mustPursue');
    else expect(stage(d.dice(0).pass())).toBe('done');
  });

  test('10.3 a recoil behind an enemy costs no step', () => {
    const d = fight(
      { [LIGNE]: '1312 N', [NASSAU]: '1212 S', [LIGNE_2]: '1012 N' },
      { ...setting, map: NARROW },
    );
    expect(d.dice(9, 0).shock(LIGNE, '1212').at(NASSAU)).toBe('1112 S');
  });

  test('10.4 a run goes behind an enemy', () => {
    const counters = { [LIGNE]: '1210 NW', [MILICE]: '1211 routed', [LIGNE_2]: '1113 N' };
    const map = ponds(...row(11).filter((hex) => hex !== '1113'), ...row(13));
    const d = fight(counters, { ...setting, map });
    d.dice(4).shock(LIGNE, '1211');
    expect([losses(d), d.events('moved')[0].path[0]]).toEqual([[], '1212']);
  });

  test('8.2.1 an evasion goes behind an enemy', () => {
    const d = fight({ [LIGNE]: '1312 N', [DRAGOONS]: '1212 S', [LIGNE_2]: '1012 N' }, setting).shock(
      LIGNE,
      '1212',
    );
    const ends = evasions(d.game, d.game.play.attack!, reactingHex(d.game)).map((path) => path.at(-1)!);
    expect(d.hexNames(ends)).toEqual(expect.arrayContaining(['1112', '1113', '1011']));
  });

  test('5.2 an entry hex behind an enemy is open, and one in its front is not', () => {
    const gates = (facing: string) => {
      const d = drill({ counters: { [NASSAU]: `2612 ${facing}` }, ...setting });
      return d.hexNames(entryHexes(d.game, FRENCH, 0, d.hex('2712')));
    };
    expect([gates('N'), gates('S')]).toEqual([['2712'], ['2711']]);
  });

  test('2.5 a commander rides behind an enemy, and not into its front', () => {
    const d = drill({ counters: { [NEY]: '1012', [NASSAU]: '1212 S' }, ...setting });
    const reach = d.hexNames(commanderDestinations(d.game, FRENCH));
    expect(ALL_SIX.filter((hex) => !reach.includes(hex))).toEqual(FRONT);
  });
});

option('goodOrderZones', (setting, by) => {
  test.each<[string, Counters, string[], string[]]>([
    ['good-order troops', { [NASSAU]: '1212 S' }, FRONT, FRONT],
    ['disordered troops', { [NASSAU]: '1212 S disordered' }, FRONT, []],
    ['a square', { [NASSAU]: '1212 S square' }, ALL_SIX, []],
    [
      'a stack with one unit in good order',
      { [NASSAU]: '1212 S disordered', [NASSAU_2]: '1212 S' },
      FRONT,
      FRONT,
    ],
    ['routed troops', { [NASSAU]: '1212 S routed' }, [], []],
    ['guns', { [STEVENART]: '1212 S' }, [], []],
  ])('6 the zone of %s', (_, counters, first, second) => {
    const d = drill({ counters, ...setting });
    expect([zone(d), zone(d, inEnemyFrontZone)]).toEqual([by(first, second), by(first, second)]);
  });

  test('6 a unit that rallies has its zone', () => {
    const d = play({ [NASSAU]: '1212 S disordered' }, setting);
    expect([zone(d), zone(d.dice(0).skip('move'))]).toEqual([by(FRONT, []), FRONT]);
  });
});

option('range', (setting, by) => {
  test('7.2 the modifier at 2, 3, 4 and 5 hexes', () => {
    const at = (hex: string) =>
      play({ [TACON]: '1202 NW', [NASSAU]: hex }, setting)
        .dice(0)
        .fire(TACON, hex)
        .modifiers('fire').range;
    const middling = by(-1, undefined);
    expect(['1204', '1205', '1206', '1207'].map(at)).toEqual([undefined, middling, middling, -2]);
  });
});

option('goodOrderAttacks', (setting, by) => {
  const SHAKEN = { [LIGNE]: '1312 N disordered', [LIGNE_2]: '1313 N', [NASSAU]: '1212 S' };

  test.each([[[LIGNE]], [[LIGNE, LIGNE_2]]])(
    '8.1 an attack by %j, of whom the first is disordered',
    (units) => {
      const d = fight(SHAKEN, setting);
      if (by(true, false)) expect(strike(d, units).events('shock')[0].units).toEqual(units);
      else expect(d.refusedShock(units, '1212')).toBe('disordered');
    },
  );

  test('2.1.2 who may be chosen under Ney', () => {
    expect(activation('ney', { counters: SHAKEN, ...setting }).activated).toEqual(
      by([LIGNE, LIGNE_2], [LIGNE_2]),
    );
  });

  test('9.2 ruling: a charger that is disordered before it strikes', () => {
    // The 92e is thrown back through the lancers, who fail their test.
    const counters = { [LIGNE]: '1312 N', [GUARDS]: '1212 S', [LANCERS]: '1414 N', [MILICE]: '1411 SE' };
    const edit = alter({ [LANCERS]: { formation: 'foy' } });
    const d = march(counters, { ...setting, edit, map: ponds('1311', '1313', '1211', '1512') });
    d.charge(LANCERS, '1411', '1412', 'SE').pass();
    d.dice(2, 9, 0).shock(LIGNE, '1212');
    expect([d.at(LANCERS), d.events('chargeLapsed').length]).toEqual(['1412 SE disordered', by(0, 1)]);
    if (by(true, false)) expect(strike(d, LANCERS, '1411').modifiers('shock').charge).toBe(1);
  });
});

option('cavalryMustCharge', (setting, by) => {
  test('8.1 cavalry that rides up to an enemy without a charge', () => {
    const d = march({ [LANCERS]: '1412 N', [NASSAU]: '1212 S', [LANCERS_2]: '1313 N' }, setting);
    d.move(LANCERS, '1312', 'N').pass();
    if (by(true, false)) expect(strike(d, LANCERS).modifiers('shock')).toEqual({ ratio: -2 });
    else expect(d.refusedShock(LANCERS, '1212')).toBe('cavalryMustCharge');
  });

  test('8.1 cavalry shocks a hex that it began next to, even from another side', () => {
    const d = march({ [LANCERS]: '1112 N', [NASSAU]: '1212 S' }, setting)
      .move(LANCERS, '1113', 'S')
      .pass();
    expect(strike(d, LANCERS).modifiers('shock')).toEqual({ ratio: -2, rear: 2 });
  });

  test('8.1 a charge, and infantry that walks up, are as before', () => {
    expect(strike(charged({ [NASSAU]: '1212 S' }, setting), CUIRASSIERS).modifiers('shock').charge).toBe(3);
    const d = march({ [LIGNE]: '1412 N', [NASSAU]: '1212 S' }, setting)
      .move(LIGNE, '1312', 'N')
      .pass();
    expect(strike(d, LIGNE).events('shock')).toHaveLength(1);
  });

  test('8.1 ruling: cavalry that has just entered the map', () => {
    const scenario = { arrivals: [{ turn: 6, hex: '2712', counters: [LANCERS] }] };
    const d = march({ [LANCERS_2]: '2613 SE', [NASSAU]: '2612 N' }, { ...setting, scenario });
    d.move(LANCERS, '2712', 'N').pass();
    if (by(true, false)) expect(strike(d, LANCERS, '2612').events('shock')).toHaveLength(1);
    else expect(d.refusedShock(LANCERS, '2612')).toBe('cavalryMustCharge');
  });

  test('8.5 cavalry breaks through against a hex that it did not begin next to', () => {
    const d = fight({ [CUIRASSIERS]: '1312 N', [MILICE]: '1212 S disordered', [JAGERS]: '1113 S' }, setting);
    d.dice(9).shock(CUIRASSIERS, '1212').advance(CUIRASSIERS, '1212', 'N');
    expect(strike(d, CUIRASSIERS, '1113').events('attack').at(-1)!.kind).toBe('breakthrough');
  });

  test('8.5 cavalry counter-shocks', () => {
    const counters = { [MILICE]: '1212 S', [CUIRASSIERS]: '1312 N', [JAGERS]: '1113 S' };
    const d = giveWay(fight(counters, setting).dice(0).shock(MILICE, '1312').skip('evade'));
    d.advance(CUIRASSIERS, '1212', 'N');
    expect(strike(d, CUIRASSIERS, '1113').events('attack').at(-1)!.kind).toBe('counterShock');
  });
});

option('dutyToAttack', (setting, by) => {
  test('8.1 another enemy in front lends support, or is attacked too', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S', [CORNWALL]: '1211 S' }, setting);
    const { defence, support, others, modifiers } = strike(d, LIGNE).events('shock')[0];
    expect([defence, support, others, modifiers.length]).toEqual([
      8,
      by([CORNWALL], []),
      by(undefined, ['1211']),
      by(1, 2),
    ]);
  });

  test('8.3 an enemy beside the attacker, and not in its front', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S', [CORNWALL]: '1313 S' }, setting);
    expect(strike(d, LIGNE).events('shock')[0].defence).toBe(by(8, 5));
  });
});

option('openFlank', (setting, by) => {
  test('8.3 a frontal attack on a lone unit', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S' }, setting);
    expect(strike(d, LIGNE).modifiers('shock')).toEqual(by<object>({ ratio: 0 }, { ratio: 0, openFlank: 1 }));
  });
});

option('worstOdds', (setting, by) => {
  test('8.3 ratios of 3 to 6, 7, 9 and 10', () => {
    const ratio = (strength: number) => {
      const edit = alter({ [LIGNE]: { strength: 3 }, [NASSAU]: { strength } });
      return strike(fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S' }, { ...setting, edit }), LIGNE).modifiers(
        'shock',
      ).ratio;
    };
    expect([6, 7, 9, 10].map(ratio)).toEqual([-2, -3, -3, by(-3, -4)]);
  });

  test('8.3 cavalry on a square', () => {
    const d = fight({ [LANCERS]: '1312 N', [LINCOLN]: '1212 S square' }, setting);
    expect(strike(d, LANCERS).modifiers('shock')).toEqual({ ratio: 0, square: by(-3, -2) });
  });
});

option('bands', (setting, by) => {
  test.each([
    [-1, 'defeat', 'defeat'],
    [0, 'repulse', 'repulse'],
    [3, 'repulse', 'repulse'],
    [4, 'success', 'repulse'],
    [5, 'success', 'success'],
    [9, 'success', 'success'],
    [10, 'success', 'breakthrough'],
    [12, 'success', 'breakthrough'],
    [13, 'breakthrough', 'breakthrough'],
  ])('8.3 a total of %d', (total, first, second) => {
    // Against the milice the modifier is +4, and against the Guards -2. On open ground each recoil waits for a choice.
    const [defender, roll] = total >= 4 ? [MILICE, total - 4] : [GUARDS, total + 2];
    const d = fight({ [LIGNE]: '1312 N', [defender]: '1212 S' }, setting)
      .dice(roll)
      .shock(LIGNE, '1212');
    expect(d.events('shock')[0]).toMatchObject({ total, result: by(first, second) });
  });
});

/** The 92e beats 1211 along row 12. A French unit in row 11 has the hexes of row 12 below it in its zone. */
function pushed(others: Counters, setting: Setting) {
  const counters = { [LIGNE]: '1210 NW', ...others };
  const held = Object.values(counters).map((spec) => spec.slice(0, 4));
  const pond = [...row(11), ...row(13)].filter((hex) => !held.includes(hex));
  return fight(counters, { ...setting, map: ponds(...pond) });
}
/** It has 1212 in its front. */
const ONE_ZONE = { [LIGNE_2]: '1112 SW' };
/** It has 1212 and 1213 in its front. */
const TWO_ZONES = { [LIGNE_2]: '1113 S' };

option('recoilThroughZones', (setting, by) => {
  const beaten = (others: Counters, ...rolls: number[]) =>
    pushed({ [NASSAU]: '1211 SE', ...others }, setting)
      .dice(9, ...rolls)
      .shock(LIGNE, '1211');

  test('10.3 with friends behind, in an enemy zone', () => {
    const d = beaten({ [CORNWALL]: '1212 N', ...ONE_ZONE }, ...by([], [6, 4]));
    expect(where(d, NASSAU, CORNWALL)).toEqual([by('eliminated', '1213 SE disordered'), '1212 N']);
    expect(tests(d)).toEqual(by([], [`passedThrough ${CORNWALL} 6/6`, `shock ${NASSAU} 4/4`]));
  });

  test('10.3 with friends behind, and an enemy zone beyond them', () => {
    const d = beaten({ [CORNWALL]: '1212 N', [LIGNE_2]: '1114 SE' }, ...by([], [0, 0]));
    expect(d.at(NASSAU)).toBe(by('eliminated', '1213 SE disordered'));
  });

  test('10.3 ruling: two hexes of zone cost one step', () => {
    const d = beaten({ [CORNWALL]: '1212 N', [LINCOLN]: '1213 N', ...TWO_ZONES }, ...by([], [0, 0, 0]));
    expect(d.at(NASSAU)).toBe(by('eliminated', '1214 SE disordered'));
  });

  test('10.3 no recoil is longer than 3 hexes', () => {
    const d = beaten({ [CORNWALL]: '1212 N', [LINCOLN]: '1213 N', [GUARDS]: '1214 N', ...ONE_ZONE });
    expect(losses(d)).toEqual([`${NASSAU} noRecoil`]);
  });

  test('10.3 a hex in a zone where it may stack comes first', () => {
    const d = beaten({ [NASSAU_2]: '1212 N', ...ONE_ZONE }, 0);
    expect(d.at(NASSAU)).toBe('1212 N disordered');
  });
});

option('recoilKeepsGuns', (setting, by) => {
  const beaten = (terrain: Ground['terrain'], ...rolls: number[]) =>
    fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S', [STEVENART]: '1212 S' }, { ...setting, map: { terrain } })
      .shock(LIGNE, '1212')
      .dice(9, ...rolls)
      .skip('reactionFire');

  test('10.3 ruling: woods behind, and open ground that is farther from the edge', () => {
    const d = beaten({ woods: ['1112'], pond: ['1113'] }, ...by([0], [0, 0]));
    expect(where(d, NASSAU, STEVENART)).toEqual(by(['1112 S', 'eliminated'], ['1213 S', '1213 S']));
  });

  test('10.3 ruling: woods behind, and open ground beside the attacker', () => {
    const d = beaten({ woods: ['1112'], pond: ['1113', '1213'] }, ...by([0], [0, 0]));
    expect(d.at(STEVENART)).toBe(by('eliminated', '1313 S'));
  });

  test('10.3 the guns are lost sooner than a worse class is taken', () => {
    const d = beaten({ woods: ['1112'], pond: ['1113', '1213', '1313'] }, 0);
    expect([d.at(NASSAU), losses(d)]).toEqual(['1112 S', [`${STEVENART} abandoned`]]);
  });
});

option('runThroughZones', (setting, by) => {
  const chased = (others: Counters) =>
    pushed({ [NASSAU]: '1211 routed', ...others }, setting)
      .dice(4)
      .shock(LIGNE, '1211');

  test('10.4 through a zone where friends stand, who take no test', () => {
    const d = chased({ [CORNWALL]: '1212 N', ...ONE_ZONE });
    expect([d.at(NASSAU), tests(d)]).toEqual([by('eliminated', '1213 routed'), []]);
  });

  test.each<[string, Counters]>([
    ['through an empty zone', ONE_ZONE],
    ['to a zone beyond the friends', { [CORNWALL]: '1212 N', ...TWO_ZONES }],
    ['to routed friends in a zone', { [CORNWALL]: '1212 routed', [CAMERON]: '1213 N', ...ONE_ZONE }],
  ])('10.4 never %s', (_, others) => {
    expect(losses(chased(others))).toEqual([`${NASSAU} noRun`]);
  });
});

option('rallyOccupies', (setting, by) => {
  const rested = (roll: number) =>
    play({ [LIGNE_100]: '2012', [LIGNE]: '0912 routed' }, setting)
      .dice(roll)
      .skip('move');

  test('12 a routed unit that rallies in an objective', () => {
    const d = rested(0);
    expect([d.at(LIGNE), d.events('control')]).toEqual([
      '0912 N disordered',
      by([], [{ type: 'control', hex: '0912', side: 'french' }]),
    ]);
  });

  test('12 one that fails to rally occupies nothing', () => {
    expect(rested(9).events('control')).toEqual([]);
  });
});

test('every option is tested', () => {
  expect([...covered]).toEqual(RULE_NAMES);
});
