import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import {
  apply,
  chanceAtMost,
  declaredAttack,
  destinations,
  forcedDestinations,
  fireOdds,
  groupsOf,
  hasSight,
  hexesOf,
  isInFront,
  legalActions,
  neighboursOf,
  orderOptions,
  recoilPaths,
  routeTo,
  scoreOf,
  shockOdds,
} from '../../src/rules/index.ts';
import * as drills from '../support/drill.ts';
import { scenarioDrill, type Drill } from '../support/drill.ts';
import { STANDARD, type Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const MILICE = 'bijlandt-5e-milice-hollandaise';
const LINCOLN = 'halkett-2-69-lincoln';
const CUIRASSIERS = 'lheritier-8e-cuirassiers';

const LIGNE_72 = 'bachelu-72e-ligne';
const CORNWALL = 'kempt-32-cornwall';

/** A field under the standard battle's own charts and ratings, which the examples are worked on. */
function standard(field: Field): Field {
  return {
    ...field,
    edit: (data) => {
      data.charts = structuredClone(STANDARD.charts);
      data.units = data.units.map((unit) => STANDARD.data.units.find(({ id }) => id === unit.id) ?? unit);
    },
  };
}

const drill = (field: Field) => drills.drill(standard(field));
const activation = (marker: string, field: Field) => drills.activation(marker, standard(field));

/** The 72e, about to attack the 27 Jagers with these others on the field. */
function before72e(others: Field['counters'] = {}) {
  const counters = { [LIGNE_72]: '1312 N', [JAGERS]: '1212 S', ...others };
  const d = activation('bachelu', { counters }).skip('move');
  return { d, odds: shockOdds(d.game, declaredAttack(d.game, [d.unit(LIGNE_72)], d.hex('1212'))) };
}

/** Plays an idle game with each reserve marker committed as soon as it may be, counting markers by side and turn. */
function withEveryReserve(scenario: 'QB1' | 'QB2') {
  const d = scenarioDrill(scenario);
  const markers: number[][] = [[], []];
  while (d.prompt !== 'over') {
    if (markers[FRENCH].length > 0) d.dice(0, 0);
    d.orders({ reserves: d.markerIds(orderOptions(d.game, FRENCH).reserves) });
    const sides = d.markers.map((id) => d.game.battle.markers[d.marker(id)].side);
    markers.forEach((counts, side) => counts.push(sides.filter((each) => each === side).length));
    d.finishTurn();
  }
  return { markers, cost: scoreOf(d.game, ALLIED).reserves };
}

describe('worked examples', () => {
  test.each(['QB1', 'QB2'] as const)(
    '12 %s has 25 French and 51 Allied units, and two commanders',
    (scenario) => {
      const { battle, scenario: staged } = scenarioDrill(scenario).game;
      const inGame = battle.units.filter((_, unit) => staged.arrivals[unit].turn <= 9);
      expect([FRENCH, ALLIED].map((side) => inGame.filter((unit) => unit.side === side).length)).toEqual([
        25, 51,
      ]);
      expect(staged.commanderArrivals.filter(({ turn }) => turn <= 9)).toHaveLength(2);
    },
  );

  test.each(['QB1', 'QB2'] as const)(
    '12 a game of %s in which nothing happens ends 6-0, a draw',
    (scenario) => {
      expect(scenarioDrill(scenario).toTurn(10).events('over')).toEqual([
        { type: 'over', points: { french: 0, allied: 6 }, winner: null },
      ]);
    },
  );

  test('2.1.1 with every reserve in early, the markers of QB1 grow from 6 and 4 to 12 and 26', () => {
    expect(withEveryReserve('QB1').markers).toEqual([
      [6, 9, 12, 12, 12, 12, 12],
      [4, 6, 10, 15, 20, 24, 26],
    ]);
  });

  test('12 those reserves cost 14 points in QB1 and 12 in QB2', () => {
    expect([withEveryReserve('QB1').cost, withEveryReserve('QB2').cost]).toEqual([14, 12]);
  });

  test("2.3 at QB1's start Bachelu and Foy are one group each, Piré three, Weimar five and Bijlandt three", () => {
    const d = scenarioDrill('QB1');
    const hexes = (side: 0 | 1) =>
      groupsOf(d.game, side, null).map(({ units }) => d.hexNames(hexesOf(d.game, units)).join(' '));
    expect(hexes(FRENCH)).toEqual([
      '2509 2510 2609 2611 2711',
      '2512 2611 2612 2712',
      '2408',
      '2613',
      '2511 2711',
    ]);
    expect(hexes(ALLIED).sort()).toEqual(['0811', '0815 0914', '1809 1811', '1813', '2015', '2108', '2218']);
    // Bijlandt's third group, 1217, is ordered free and so is not on offer.
    d.orders().draws('bijlandt').act({ type: 'pick', marker: 'foy' }).skip('status', 'fire', 'move');
    expect(d.events('status').filter(({ units }) => units[0].startsWith('bijlandt'))).toHaveLength(2);
    expect(d.refusal({ type: 'test', unit: 'bijlandt-7e-ligne-belge' })).toBe('noTest');
  });

  test('3 a unit at 1811 facing S has 1911 and 1912 as its front', () => {
    const d = drill({ counters: { [MILICE]: '1811 S' } });
    const front = neighboursOf(d.game.battle, d.hex('1811')).filter((hex) =>
      isInFront(d.game, d.hex('1811'), hex),
    );
    expect(d.hexNames(front)).toEqual(['1911', '1912']);
  });

  test('7.2 a battery of strength 3 against a square of cohesion 6 at distance 2 takes a step 22% of the time', () => {
    const d = activation('foy', {
      counters: { 'foy-art-tacon': '1412 N', 'kempt-32-cornwall': '1212 S square' },
    });
    const { chances } = fireOdds(d.game, d.unit('foy-art-tacon'), d.hex('1212'));
    expect(chances).toEqual({ miss: 0.5, test: 0.4, loss: 0.1 });
    expect(chances.loss + chances.test * (1 - chanceAtMost(6))).toBeCloseTo(0.22);
    d.dice(5, 7).fire('foy-art-tacon', '1212');
    expect(d.at('kempt-32-cornwall')).toBe('1212 S disordered');
  });

  test('8.3 the 72e ligne attacks the 27 Jagers in front: ratio 0, cohesion +1, open flank +1', () => {
    const { d, odds } = before72e();
    expect(odds.chances).toEqual({ defeat: 0, repulse: 0.3, success: 0.5, breakthrough: 0.2 });
    d.dice(3).shock(LIGNE_72, '1212');
    expect(d.modifiers('shock')).toEqual({ ratio: 0, cohesion: 1, openFlank: 1 });
    expect(d.events('shock')[0].result).toBe('success');
  });

  test('8.3 a friend at 1112 leaves the Jagers a flank open; with another at 1113 the 72e wins 60%', () => {
    expect(before72e({ [CORNWALL]: '1112 S' }).odds.modifier).toBe(2);
    expect(before72e({ [CORNWALL]: '1112 S', 'kempt-79-cameron': '1113 S' }).odds).toMatchObject({
      modifier: 1,
      chances: { success: 0.5, breakthrough: 0.1 },
    });
  });

  test('8.1 with the 5e milice at 1211 the 72e takes in both, at 5 against 6, and both recoil', () => {
    const { d, odds } = before72e({ [MILICE]: '1211 S' });
    expect(odds).toMatchObject({ attack: 5, defence: 6, chances: { success: 0.5, breakthrough: 0.1 } });
    d.dice(4, 0, 0).shock(LIGNE_72, '1212');
    expect(d.modifiers('shock')).toEqual({ ratio: -1, cohesion: 1, openFlank: 1 });
    while (d.prompt.endsWith('recoil')) apply(d.game, ALLIED, [...legalActions(d.game, ALLIED)][0]);
    expect([JAGERS, MILICE].map((unit) => d.at(unit).slice(0, 2))).toEqual(['11', '11']);
    expect(d.refusal({ type: 'advance', units: [LIGNE_72], to: '1211', facing: 'N' })).toBe('badAdvance');
    expect(d.advance(LIGNE_72, '1212', 'N').at(LIGNE_72)).toBe('1212 N');
  });

  test('9 the 8e cuirassiers charge the 2/69 at +5, and its square at -1', () => {
    const d = activation('lheritier', { counters: { [CUIRASSIERS]: '1512 N', [LINCOLN]: '1212 S' } });
    d.charge(CUIRASSIERS, '1212', '1312', 'N').pass().shock(CUIRASSIERS, '1212');
    const inLine = shockOdds(d.game, d.game.play.attack!);
    expect(inLine).toMatchObject({ modifier: 5, chances: { success: 0.5, breakthrough: 0.5 } });
    expect(shockOdds(d.game, d.game.play.attack!, d.hex('1212'))).toMatchObject({
      modifier: -1,
      chances: { success: 0.4 },
    });
    d.dice(5, 5).act({ type: 'square', hex: '1212' });
    expect(d.events('shock')[0]).toMatchObject({ total: 4, result: 'repulse' });
  });
});

describe('worked examples on the real map', () => {
  const sees = (d: Drill, from: string, to: string) => hasSight(d.game, d.hex(from), d.hex(to));

  test('7.3 2012 sees 1812 but not 1712', () => {
    const d = drill({ realMap: true, counters: {} });
    expect([sees(d, '2012', '1812'), sees(d, '2012', '1712')]).toEqual([true, false]);
  });

  test('7.3 the line from 1611 to 1411 is clear until a unit stands in 1512', () => {
    expect(sees(drill({ realMap: true, counters: {} }), '1611', '1411')).toBe(true);
    expect(sees(drill({ realMap: true, counters: { [JAGERS]: '1512' } }), '1611', '1411')).toBe(false);
  });

  test('4 from 1511 the 92e pays 4 for 1410, 2 for 1412 and 3 for 1312, and cannot reach 1211', () => {
    const d = activation('foy', { realMap: true, counters: { [LIGNE_92]: '1511', [JAGERS]: '1212 S' } });
    const cost = (hex: string) => routeTo(d.game, d.unit(LIGNE_92), d.hex(hex))?.cost;
    expect(['1410', '1412', '1312'].map(cost)).toEqual([4, 2, 3]);
    expect(d.hexNames(destinations(d.game, [d.unit(LIGNE_92)]))).not.toContain('1211');
    expect(d.refusal({ type: 'move', units: [LIGNE_92], to: '1211', facing: 'N' })).toBe('zoneBlocks');
  });

  test('4.1.3 from 2512 the 92e moves to 2112 and marches to 1712; with an enemy at 1612, only to 2012', () => {
    const road = ['2112', '2012', '1912', '1812', '1712', '1612'];
    const reach = (others: Field['counters']) => {
      const d = activation('foy', { realMap: true, counters: { [LIGNE_92]: '2512', ...others } });
      return [destinations, forcedDestinations].map((query) => {
        const reached = d.hexNames(query(d.game, [d.unit(LIGNE_92)]));
        return road.filter((hex) => reached.includes(hex));
      });
    };
    expect(reach({})).toEqual([road.slice(0, 5), road.slice(1, 5)]);
    expect(reach({ [JAGERS]: '1612 S' })).toEqual([['2112', '2012'], ['2012']]);
  });

  test('10.3 the 27 Jagers recoil to 1112 or 1113; with the 32 Cornwall at 1113, only to 1112', () => {
    const counters = { [LIGNE_92]: '1312 N', [JAGERS]: '1212 S' };
    const open = activation('foy', { realMap: true, counters }).skip('move').dice(5).shock(LIGNE_92, '1212');
    expect(open.hexNames(recoilPaths(open.game, [open.unit(JAGERS)]).flat())).toEqual(['1112', '1113']);

    const d = activation('foy', { realMap: true, counters: { ...counters, 'kempt-32-cornwall': '1113 S' } });
    d.skip('move').dice(5, 0).shock(LIGNE_92, '1212');
    expect(d.at(JAGERS)).toBe('1112 S');
  });

  test('10.4 the 5e milice routs at 0912 and runs to 0711, then 0409, 0108 and off the map', () => {
    const d = activation('foy', {
      realMap: true,
      counters: { [LIGNE_92]: '1012 N', [MILICE]: '0912 S disordered' },
      // Without markers it never tests to rally.
      scenario: { markersFromTurn: { foy: [1, 99] } },
    });
    d.skip('move').dice(9).shock(LIGNE_92, '0912');
    expect(d.at(MILICE)).toBe('0711 routed');
    d.advance(LIGNE_92, '0912', 'N');
    expect([d.finishTurn().at(MILICE), d.idleTurn().at(MILICE), d.idleTurn().at(MILICE)]).toEqual([
      '0409 routed',
      '0108 routed',
      'eliminated',
    ]);
  });
});
