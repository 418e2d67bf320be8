import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { scoreOf } from '../../src/rules/index.ts';
import { drill, scenarioDrill, type Drill } from '../support/drill.ts';

const LIGNE_92 = 'foy-92e-ligne';
const CUIRASSIERS = 'lheritier-8e-cuirassiers';
const CUIRASSIERS_11 = 'lheritier-11e-cuirassiers';
const GUARD_LANCERS = 'lef-desn-1er-lanciers';

const commit = (d: Drill, ...reserves: string[]) => d.dice(9, 0).orders({ reserves });
const paid = (d: Drill) => scoreOf(d.game, ALLIED).reserves;
const reserveMarkers = (d: Drill) => d.markers.filter((id) => ['lef-desn', 'lheritier'].includes(id));

describe('2.2.1 reserves', () => {
  test('2.2.1 [P] uncommitted, they have no marker, never enter and cost nothing', () => {
    const d = commit(scenarioDrill('QB1').toTurn(9));
    expect(reserveMarkers(d)).toEqual([]);
    expect(d.refusal({ type: 'pick', marker: 'lheritier' })).toBe('markerNotPickable');
    d.finishTurn();
    expect([d.at(CUIRASSIERS), d.at(GUARD_LANCERS), paid(d)]).toEqual(['waiting', 'waiting', 0]);
  });

  test.each([
    ['QB1', 'lef-desn', 4],
    ['QB1', 'lheritier', 4],
    ['QB2', 'lef-desn', 3],
    ['QB2', 'lheritier', 3],
  ] as const)(
    '2.2.1 [P] in %s the first %s marker is on offer from turn %i, the second a turn later',
    (scenario, id, turn) => {
      const d = scenarioDrill(scenario);
      expect(d.toTurn(turn - 1).refusedOrders('french', { reserves: [id] })).toBe('reserveUnavailable');
      expect(d.toTurn(turn).refusedOrders('french', { reserves: [id, id] })).toBe('reserveUnavailable');
      expect(reserveMarkers(commit(d, id))).toEqual([id]);
      expect(reserveMarkers(commit(d.finishTurn(), id))).toEqual([id, id]);
      expect(d.finishTurn().refusedOrders('french', { reserves: [id] })).toBe('reserveUnavailable');
    },
  );

  test('2.2.1 [P] only the French commit, and only a reserve', () => {
    const d = scenarioDrill('QB1').toTurn(4);
    expect(d.refusedOrders('allied', { reserves: ['lheritier'] })).toBe('reserveUnavailable');
    expect(d.refusedOrders('french', { reserves: ['jerome'] })).toBe('reserveUnavailable');
  });

  test('2.2.1 [P] a marker committed late may be picked, and its units enter as reinforcements', () => {
    const d = commit(scenarioDrill('QB1').toTurn(8), 'lheritier').pick('lheritier');
    expect(d.refusal({ type: 'pass' })).toBe('mustEnter');
    d.move([CUIRASSIERS, CUIRASSIERS_11], '2412', 'N');
    expect(d.events('moved').at(-1)).toMatchObject({
      how: 'enter',
      path: ['2712', '2612', expect.any(String), '2412'],
    });
  });

  test('2.2.1 [P] once committed it stays in play; the second marker is a separate choice, and each is paid once', () => {
    const d = commit(scenarioDrill('QB1').toTurn(4), 'lheritier').finishTurn().toTurn(9);
    expect([reserveMarkers(commit(d)), paid(d)]).toEqual([['lheritier'], 4]);
  });

  test('2.2.1 both markers may be committed together', () => {
    const d = commit(scenarioDrill('QB1').toTurn(5), 'lef-desn', 'lef-desn');
    expect([reserveMarkers(d), paid(d)]).toEqual([['lef-desn', 'lef-desn'], 6]);
  });

  test('2.2.1 a marker that stays in the cup is paid for all the same, and not again', () => {
    const d = commit(scenarioDrill('QB1').toTurn(4), 'lheritier').pick('foy');
    d.draws(...d.cup.filter((id) => id !== 'lheritier')).finishTurn();
    expect([d.at(CUIRASSIERS), paid(d)]).toEqual(['waiting', 4]);
    expect([commit(d).pick('lheritier').active, paid(d)]).toEqual(['lheritier', 4]);
  });

  test('2.2.1 ruling: a reserve with no unit left cannot have its second marker committed', () => {
    const d = drill({
      counters: { [CUIRASSIERS]: '2712 routed', [LIGNE_92]: '2012' },
      scenario: { reserves: { lheritier: [{ fromTurn: 1, points: 1 }] } },
    });
    d.orders({ reserves: ['lheritier'] })
      .dice(9)
      .pick('lheritier')
      .finishTurn();
    expect(d.at(CUIRASSIERS)).toBe('eliminated');
    expect(d.refusedOrders('french', { reserves: ['lheritier'] })).toBe('reserveUnavailable');
  });
});

describe('12 the price of reserves', () => {
  test.each([
    ['QB1', 4, 4, 4],
    ['QB1', 5, 3, 3],
    ['QB1', 6, 2, 1],
    ['QB1', 9, 2, 1],
    ['QB2', 3, 4, 2],
    ['QB2', 6, 4, 2],
    ['QB2', 9, 4, 2],
  ] as const)(
    '12 [P] in %s on turn %i a marker gives the Allies %i for Lef-Desn, %i for L’Héritier',
    (scenario, turn, ...prices) => {
      const games = ['lef-desn', 'lheritier'].map((id) => commit(scenarioDrill(scenario).toTurn(turn), id));
      expect(games.map(paid)).toEqual(prices);
      expect(games.map(({ game }) => scoreOf(game, FRENCH).total)).toEqual([0, 0]);
    },
  );

  test('12 [P] each marker is priced by its own turn', () => {
    const d = commit(scenarioDrill('QB1').toTurn(4), 'lheritier').finishTurn().toTurn(6);
    expect(
      commit(d, 'lheritier')
        .events('reserve')
        .map(({ points }) => points),
    ).toEqual([4, 1]);
  });
});
