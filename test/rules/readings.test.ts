import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { boundsOf, orderOptions, routeTo, scoreOf, unitsIn } from '../../src/rules/index.ts';
import { activation, scenarioDrill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LANCIERS = 'pire-5e-lanciers';
const GRONNIER = 'pire-art-gronnier';
const BELGE = 'bijlandt-7e-ligne-belge';
const VERDEN = 'best-verden-ldw';
const BREMEN = 'kielmansegge-bremen';

describe('readings of the printed text', () => {
  test("12 reading: the Belgian line battalion that enters QB2 by 0420 is QB1's 7e ligne belge", () => {
    const d = scenarioDrill('QB2').orders().pick('foy').next('bijlandt').until('allied move');
    expect(d.move(BELGE, '0420', 'S').at(BELGE)).toBe('0420 S');
    expect(STANDARD.units.filter(({ name }) => /ligne bel/i.test(name)).map(({ id }) => id)).toEqual([BELGE]);
  });

  test('5.1.1 reading: 2611 starts QB1 with infantry of two formations, and may stay so', () => {
    const d = scenarioDrill('QB1').toTurn(4);
    const stack = d.unitIds(unitsIn(d.game.position, d.hex('2611')));
    expect(stack.sort()).toEqual(['bachelu-108e-ligne', 'bachelu-art-deshaulles', 'foy-4e-leger']);
  });

  test('12 reading: the hexes barred to the French are a column, for turns 3 and 4 of QB1', () => {
    const d = scenarioDrill('QB1');
    const banned = (turn: number) =>
      d.hexNames(
        [...boundsOf(d.toTurn(turn).game, FRENCH).banned].flatMap((flag, hex) => (flag ? [hex] : [])),
      );
    const column = Array.from({ length: 27 }, (_, row) => `${row + 1}05`.padStart(4, '0'));
    expect([3, 4, 5].map(banned)).toEqual([column, column, []]);
  });

  test('12 reading: a reserve marker is paid once, and not each turn that it goes in the cup', () => {
    const d = scenarioDrill('QB2')
      .toTurn(3)
      .dice(0, 0)
      .orders({ reserves: ['lef-desn'] })
      .finishTurn();
    expect(scoreOf(d.toTurn(10).game, ALLIED).reserves).toBe(4);
  });

  test.each(['QB1', 'QB2'] as const)(
    '2.1.3 reading: %s offers all five pairs without listing them',
    (scenario) => {
      const d = scenarioDrill(scenario).toTurn(9);
      expect(d.markerIds(orderOptions(d.game, ALLIED).pairs)).toEqual([
        'perponcher',
        'picton',
        'alten',
        'brunswick',
        'cooke',
      ]);
    },
  );

  test.each([VERDEN, BREMEN])('2.1.2 reading: %s is KGL, and may fire a salvo', (unit) => {
    const d = activation('tir-de-salve', { counters: { [unit]: '1212 S', [LIGNE_92]: '1312 N' } });
    expect(
      d
        .dice(9)
        .act({ type: 'salvo', units: [LIGNE_92] })
        .at(LIGNE_92),
    ).toBe('1312 N disordered');
  });

  test('0.3 reading: the Brunswick cavalry is two counters', () => {
    const { units } = STANDARD.formations[STANDARD.markerById.get('brunswick-cavalry')!];
    expect(units.map((unit) => STANDARD.units[unit].name)).toEqual(['2 Hussards', '2 Uhlans']);
  });

  test.each([LANCIERS, GRONNIER])(
    '0.2 reading: %s crosses the ravine only by the road from 1512 to 1412',
    (unit) => {
      const d = activation('pire', { realMap: true, counters: { [unit]: '1512' } });
      const path = (hex: string) =>
        routeTo(d.game, d.unit(unit), d.hex(hex))!.path.map((step) => d.hexNames([step])[0]);
      expect([path('1412'), path('1411')]).toEqual([['1412'], ['1412', '1411']]);
    },
  );
});
