import { describe, expect, test } from 'vitest';
import {
  alter,
  charged,
  charging,
  corridor,
  CUIRASSIERS,
  CUIRASSIERS_2,
  DRAGOONS,
  giveWay,
  GUARDS,
  HEISE,
  LANCERS,
  LANCERS_2,
  LIGNE,
  LIGNE_2,
  LINCOLN,
  march,
  moves,
  moving,
  NASSAU,
  PASS,
  row,
  shocking,
  stage,
  strike,
  TACON,
  tests,
  VALNET,
  water,
  way,
  where,
  type Counters,
  type Ground,
  type Setting,
} from '../support/cast.ts';
import { activation } from '../support/drill.ts';

const CHARGE = charging(LANCERS, '1212', '1211', 'NW');

/** The lancers at 1209, with only row 12 between them and the enemy at 1212. */
const lane = (others: Counters = {}, ground: Ground = {}, setting?: Setting) =>
  march({ [LANCERS]: '1209 N', [LINCOLN]: '1212 SE', ...others }, { map: corridor(ground), ...setting });

/** High ground at both ends, to see over whatever stands between. */
const VALLEY = { elevation: { 2: ['1208', '1209', '1212'] } };

describe('who may charge what', () => {
  test.each(['1210', '1209', '1208'])('9.1 cavalry charges from %s, whatever its facing', (from) => {
    const d = lane({ [LANCERS]: `${from} SE` }).act(CHARGE);
    expect(d.at(LANCERS)).toBe('1211 NW');
    expect(d.refusal(moving(LANCERS, '1210'))).toBe('alreadyMoved');
  });

  test.each<[string, Counters, string]>([
    ['at distance 1', { [LANCERS]: '1211', [LINCOLN]: '1212 N' }, 'chargeDistance'],
    ['at distance 5', { [LANCERS]: '1207' }, 'chargeDistance'],
    ['by disordered cavalry', { [LANCERS]: '1209 disordered' }, 'cannotCharge'],
    ['from an enemy zone', { [NASSAU]: '1208 NW' }, 'chargeFromZone'],
    ['out of sight', { [LIGNE]: '1210' }, 'noSight'],
    ['at an empty hex', { [LINCOLN]: '1215' }, 'noDefender'],
  ])('9.1 a charge %s is refused', (_, others, reason) => {
    expect(lane(others).refusal(CHARGE)).toBe(reason);
  });

  test.each([LIGNE, 'pire-art-gronnier'])('9.1 %s, which is not cavalry, cannot charge', (unit) => {
    const d = march({ [unit]: '1412 N', [LINCOLN]: '1212 S' });
    expect(d.refusal(charging(unit, '1212', '1312'))).toBe('cannotCharge');
  });

  test('9.1 a unit that has moved cannot charge', () => {
    expect(lane().move(LANCERS, '1210', 'N').refusal(CHARGE)).toBe('alreadyMoved');
  });
});

describe('the charge move', () => {
  test('9.1 ends next to the target with the target in its front', () => {
    expect(lane().refusal(charging(LANCERS, '1212', '1210', 'NW'))).toBe('chargePath');
    expect(lane().refusal(charging(LANCERS, '1212', '1211', 'N'))).toBe('chargeFacing');
    expect(lane().charge(LANCERS, '1212', '1211', 'SW').at(LANCERS)).toBe('1211 SW');
  });

  test('9.1 each hex is nearer to the target than the last', () => {
    const d = march({ [LANCERS]: '1412 N', [LINCOLN]: '1212 N' });
    expect(d.refusal(charging(LANCERS, '1212', '1211', 'NW'))).toBe('chargePath');
    expect(d.charge(LANCERS, '1212', '1313', 'N').at(LANCERS)).toBe('1313 N');
  });

  test('9.1 pays terrain, not road, costs', () => {
    const ground = way('road', ...row(12));
    const withPoints = (movement: number) =>
      lane({ [LANCERS]: '1208' }, ground, { edit: alter({ [LANCERS]: { movement } }) });
    expect(withPoints(2).refusal(CHARGE)).toBe('chargePath');
    expect(withPoints(3).act(CHARGE).at(LANCERS)).toBe('1211 NW');
  });

  test('9.1 pays for passing friends, out of reduced movement if unordered', () => {
    const friends = { [LANCERS]: '1207', [LINCOLN]: '1211 SE', [LIGNE]: '1208' };
    const high = { elevation: { 2: ['1207', '1211'] } };
    const charge = charging(LANCERS, '1211', '1210', 'NW');
    expect(lane(friends, high, { ordered: [] }).act(charge).at(LANCERS)).toBe('1210 NW');
    expect(lane({ ...friends, [LIGNE_2]: '1209' }, high, { ordered: [] }).refusal(charge)).toBe('chargePath');
  });

  test.each([LIGNE, CUIRASSIERS])('9.1 may pass through %s, and go uphill or down', (friend) => {
    expect(moves(lane({ [friend]: '1210' }, VALLEY).act(CHARGE))).toEqual([`charge ${LANCERS} 1210-1211`]);
  });

  test.each<[string, Counters]>([
    ['through friendly guns', { [TACON]: '1210' }],
    ['through guns with infantry', { [TACON]: '1210', [LIGNE]: '1210' }],
    ['through an enemy', { [HEISE]: '1210' }],
    ['to a hex where it may not stack', { [LIGNE]: '1211' }],
  ])('9.1 may not go %s', (_, others) => {
    expect(lane(others, VALLEY).refusal(CHARGE)).toBe('chargePath');
  });

  test('9.1 units that charge together go no farther than the slowest can', () => {
    const d = lane({ [LANCERS_2]: '1209 N' }, {}, { edit: alter({ [LANCERS_2]: { movement: 1 } }) });
    const units = [LANCERS, LANCERS_2];
    expect(d.refusal({ type: 'charge', units, target: '1212', to: '1211', facing: 'NW' })).toBe('chargePath');
    expect(d.act(CHARGE).at(LANCERS)).toBe('1211 NW');
  });

  test('9.1 may start or end with friendly guns', () => {
    const d = lane({ [TACON]: '1209', [VALNET]: '1211' }, VALLEY).act(CHARGE);
    expect(where(d, LANCERS, VALNET)).toEqual(['1211 NW', '1211 NW']);
  });

  test('9.1 stops in an enemy zone on the way', () => {
    const d = (facing: string) => march({ [LANCERS]: '1209', [LINCOLN]: '1212', [NASSAU]: `1111 ${facing}` });
    expect(d('S').refusal(CHARGE)).toBe('chargePath');
    expect(d('N').act(CHARGE).at(LANCERS)).toBe('1211 NW');
  });
});

describe('the ground of a charge', () => {
  // The line from 1412 to 1212 follows a hexside, so one obstacle in 1312 does not hide the target.
  const refusal = (map: Ground) =>
    march({ [LANCERS]: '1412 N', [LINCOLN]: '1212 S' }, { map }).refusal(charging(LANCERS, '1212', '1312'));

  test.each([
    ['[P] a hedge', 'hedge'],
    ['woods', 'woods'],
    ['a village', 'village'],
    ['[P] a farm', 'farm'],
  ])('9.1 %s allows no charge from, through or against it, even by road', (_, kind) => {
    const road = way('road', '1412', '1312', '1212');
    const reasons = ['1412', '1312', '1212'].map((hex) => refusal({ terrain: { [kind]: [hex] }, ...road }));
    expect(reasons).toEqual(['chargePath', 'chargePath', 'chargePath']);
  });

  test('9.1 [P] the pond allows no charge', () => {
    expect(refusal({ terrain: { pond: ['1312'] } })).toBe('chargePath');
  });

  test.each(['stream', 'ravine'] as const)(
    '9.1 a %s allows no charge, on the way or before the target',
    (kind) => {
      const road = way('road', '1412', '1312', '1212');
      const reasons = ['1412', '1212'].map((hex) => refusal({ ...water(kind, [hex, '1312']), ...road }));
      expect(reasons).toEqual(['chargePath', 'chargePath']);
    },
  );
});

describe('the attack', () => {
  const BOTH = [CUIRASSIERS, CUIRASSIERS_2];
  const TARGET = { [LINCOLN]: '1212 S' };

  test('9.2 a charger must attack its target before the step ends', () => {
    const d = charged({ ...TARGET, [NASSAU]: '1211 N' });
    expect([d.refusal(PASS), d.refusal(shocking(CUIRASSIERS, '1211'))]).toEqual([
      'chargePending',
      'chargerBound',
    ]);
  });

  test('9.2 any attack on the hex includes all its chargers, and others may join', () => {
    const d = charged({ ...TARGET, [CUIRASSIERS_2]: '1313 N' });
    expect(d.refusal(shocking(CUIRASSIERS_2, '1212'))).toBe('chargersMustJoin');
    expect(strike(d, BOTH).modifiers('shock')).toEqual({ ratio: 1, cohesion: 1, charge: 3 });
  });

  test('9.2 cavalry that made no charge move shocks with no bonus', () => {
    const d = march({ [CUIRASSIERS]: '1512 N', ...TARGET })
      .move(CUIRASSIERS, '1312', 'N')
      .pass();
    expect(strike(d, CUIRASSIERS).modifiers('shock')).toEqual({ ratio: 0, cohesion: 1 });
  });

  test('9.2 a charger disordered since keeps its bonus', () => {
    // The 11e attacks the battery from the charger's hex, and its reaction fire disorders both.
    const d = march({ [CUIRASSIERS]: '1512 N', [CUIRASSIERS_2]: '1411', ...TARGET, [HEISE]: '1211 S' });
    d.charge(CUIRASSIERS, '1212', '1312', 'N').move(CUIRASSIERS_2, '1312', 'N').pass();
    d.shock(CUIRASSIERS_2, '1211').dice(9).fire(HEISE, '1312');
    expect(d.at(CUIRASSIERS)).toBe('1312 N disordered');
    expect(strike(d, CUIRASSIERS).modifiers('shock')).toEqual({ ratio: -1, charge: 3 });
  });

  /** The 11e ends its move on the charger and turns the stack from the target to 1311. */
  function turnedAway(marker: string) {
    const counters = { [CUIRASSIERS]: '1512 N', [CUIRASSIERS_2]: '1411', ...TARGET, [NASSAU]: '1311 N' };
    const d = activation(marker, { counters }).charge(CUIRASSIERS, '1212', '1312', 'N');
    return d.move(CUIRASSIERS_2, '1312', 'SE').pass();
  }

  test('9.2 a charge lapses if its target can no longer be attacked, and owes no test', () => {
    const d = turnedAway('lheritier').pass();
    expect([d.events('chargeLapsed'), tests(d)]).toMatchObject([[{ unit: CUIRASSIERS, target: '1212' }], []]);
  });

  test('9.2 ruling: a charger whose charge has lapsed may shock another hex with no bonus', () => {
    const d = strike(turnedAway('lheritier'), CUIRASSIERS, '1311');
    expect(d.modifiers('shock')).toEqual({ ratio: -2, cohesion: 1, rear: 2 });
  });

  test('9.2 ruling: but not under the Charge marker', () => {
    const d = turnedAway('charge');
    expect([d.active === 'charge', d.events('chargeLapsed').length, d.events('attack')]).toEqual([
      false,
      1,
      [],
    ]);
  });

  test('9.2 a charge lapses when a breakthrough has attacked its target', () => {
    const d = charged({ ...TARGET, [CUIRASSIERS_2]: '1111 SW', [HEISE]: '1112 NW' }, { map: {} });
    d.dice(9).shock(CUIRASSIERS_2, '1112').advance(CUIRASSIERS_2, '1112', 'S');
    giveWay(d.dice(0, 0).shock(CUIRASSIERS_2, '1212'));
    expect([d.at(LINCOLN), d.events('chargeLapsed').length]).toEqual(['1212 S', 1]);
  });
});

describe('after the charge', () => {
  const after = (d: ReturnType<typeof charged>) => tests(d).filter((line) => line.startsWith('afterCharge'));

  test.each([
    [6, '1212 N'],
    [7, '1212 N disordered'],
  ])('9.3 a charger that won tests after its advance: a %d leaves it at %s', (roll, state) => {
    const d = charged({ [LINCOLN]: '1212 S', [CUIRASSIERS_2]: '1313 N' });
    d.shock([CUIRASSIERS, CUIRASSIERS_2], '1212')
      .dice(0, 0)
      .pass()
      .dice(roll)
      .advance(CUIRASSIERS, '1212', 'N');
    expect([after(d), d.at(CUIRASSIERS)]).toEqual([[`afterCharge ${CUIRASSIERS} ${roll}/6`], state]);
  });

  test.each([
    ['tests again if it is still in good order', [2, 6, 0], 1],
    ['does not if it is disordered', [2, 7], 0],
  ])('9.3 a charger that was repulsed %s', (_, rolls, count) => {
    const d = charged({ [LINCOLN]: '1212 S square' })
      .dice(...rolls)
      .shock(CUIRASSIERS, '1212');
    expect(after(d)).toHaveLength(count);
  });

  test.each([
    ['tests', [4, 0, 0, 0], [`afterCharge ${CUIRASSIERS} 0/6`, `afterCharge ${DRAGOONS} 0/4`]],
    ['does not test if it failed to', [5, 0, 0], [`afterCharge ${CUIRASSIERS} 0/6`]],
  ])('9.3 cavalry that counter-charged %s', (_, rolls, expected) => {
    const d = charged({ [DRAGOONS]: '1212 S' }).shock(CUIRASSIERS, '1212');
    d.dice(...rolls, 0)
      .act({ type: 'counterCharge' })
      .advance(CUIRASSIERS, '1212', 'N');
    expect(after(d)).toEqual(expected);
  });

  test('9.3 a charger does not test again after a later attack of the activation', () => {
    const d = charged({ [LINCOLN]: '1212 S', [CUIRASSIERS_2]: '2318 N', [GUARDS]: '2218 S' });
    d.shock(CUIRASSIERS, '1212').dice(0, 0).pass().dice(0).advance(CUIRASSIERS, '1212', 'N');
    giveWay(d.dice(5, 0).shock(CUIRASSIERS_2, '2218'));
    expect([stage(d), after(d)]).toEqual(['done', [`afterCharge ${CUIRASSIERS} 0/6`]]);
  });

  test('9.3 a charger that failed its engagement test takes none, and the step may end', () => {
    const d = charged({ [LINCOLN]: '1212 S' }, { ordered: [] })
      .dice(7)
      .shock(CUIRASSIERS, '1212');
    expect([tests(d), d.active === 'lheritier']).toEqual([[`engagement ${CUIRASSIERS} 7/6`], false]);
  });

  test('9.3 a charger stopped by reaction fire takes none', () => {
    const d = charged({ [HEISE]: '1212 S' })
      .shock(CUIRASSIERS, '1212')
      .dice(9)
      .fire(HEISE, '1312');
    expect([tests(d), stage(d)]).toEqual([[], 'done']);
  });
});
