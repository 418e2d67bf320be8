import { describe, expect, test } from 'vitest';
import { BARRED, scenarioOf } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';

const { units, commanders } = STANDARD.data;
const scenario = (id: string) => scenarioOf(STANDARD, id)!.data;
const [QB1, QB2] = [scenario('QB1'), scenario('QB2')];
const nameOf = (counter: string) => [...units, ...commanders].find(({ id }) => id === counter)!.name;

/** The counters of a set-up by name, hex by hex. */
function setupOf({ setup }: typeof QB1) {
  const hexes: Record<string, string[]> = {};
  for (const [id, hex] of Object.entries(setup)) (hexes[hex] ??= []).push(nameOf(id));
  return hexes;
}

/** Each arrival as `turn hex who`. A formation that comes whole goes by its id. */
function arrivalsOf({ arrivals }: typeof QB1) {
  return arrivals.map(({ turn, hex, counters }) => {
    const whole = STANDARD.formations.find(
      (formation) =>
        formation.units
          .map((unit) => STANDARD.units[unit].id)
          .sort()
          .join() === counters.toSorted().join(),
    );
    return `${turn} ${hex} ${whole?.id ?? counters.map(nameOf).join(', ')}`;
  });
}

const ALLIED_ARRIVALS = [
  '4 1701 Wellington',
  '4 0420 van-merlen',
  '4 0112 kempt',
  '5 0112 pack',
  '5 0112 best',
  '6 0112 von-buttlar',
  '6 0420 halkett',
  '6 0420 kielmansegge',
  '7 0112 specht',
  '7 0112 brunswick-cavalry',
  '8 0112 maitland',
  '8 0112 byng',
];

const ALLIED_MARKERS = {
  'van-merlen': [4, 5],
  kempt: [4, 5],
  pack: [5, 6],
  best: [5, 6],
  'von-buttlar': [6, 7],
  halkett: [6, 7],
  kielmansegge: [6, 7],
  specht: [7, 8],
  'brunswick-cavalry': [7, 8],
  maitland: [8, 9],
  byng: [8, 9],
};

describe('QB1', () => {
  test('12 [P] the set-up', () => {
    expect(setupOf(QB1)).toEqual({
      '2408': ['1er chasseurs', '6e chasseurs'],
      '2509': ['2e léger'],
      '2510': ['72e ligne'],
      '2511': ['6e lanciers'],
      '2512': ['Ney', '92e ligne'],
      '2609': ['61e ligne'],
      '2611': ['108e ligne', 'art Deshaulles', '4e léger'],
      '2612': ['93e ligne'],
      '2613': ['5e lanciers'],
      '2711': ['art Valnet', 'art Gronnier'],
      '2712': ['100e ligne', 'art Tacon'],
      '2108': ['1/2 Nassau'],
      '0811': ['2/2 Nassau'],
      '1813': ['3/2 Nassau', 'art Stevenart'],
      '2218': ['1/28 Orange'],
      '2015': ['2/28 Orange'],
      '1809': ['27 Jagers hollandais'],
      '1811': ['5e milice hollandaise', 'art Bijleveld'],
      '0815': ['7e milice hollandaise'],
      '0914': ['8e milice hollandaise'],
      '1217': ['7e ligne belge'],
    });
    expect(QB1.orderedAtStart.map(nameOf)).toEqual(['7e ligne belge']);
  });

  test('12 [P] the arrivals', () => {
    expect(arrivalsOf(QB1)).toEqual([
      '4 2712 jerome',
      '4 2712 lef-desn',
      '4 2712 lheritier',
      ...ALLIED_ARRIVALS,
    ]);
  });

  test('2.1.1 [P] the turns of the formation markers', () => {
    expect(QB1.markersFromTurn).toEqual({
      bachelu: [3, 3],
      foy: [3, 3],
      pire: [3, 3],
      weimar: [3, 3],
      bijlandt: [3, 3],
      jerome: [4, 5],
      'lef-desn': [4, 5],
      lheritier: [4, 5],
      ...ALLIED_MARKERS,
    });
  });

  test('2.1.2 [P] the special markers', () => {
    expect(QB1.specialMarkers).toEqual([
      { marker: 'ney', fromTurn: 6, uses: 1 },
      { marker: 'charge', fromTurn: 6, uses: 1 },
      { marker: 'orange', fromTurn: 3, uses: 1 },
      { marker: 'tir-de-salve', fromTurn: 3, uses: 2 },
    ]);
  });
});

describe('QB2', () => {
  test('12 [P] the set-up, with no French on the map', () => {
    expect(setupOf(QB2)).toEqual({
      '2011': ['1/2 Nassau'],
      '2013': ['2/2 Nassau'],
      '1812': ['3/2 Nassau'],
      '1012': ['1/28 Orange', '2/28 Orange'],
      '0912': ['art Stevenart', '7e milice hollandaise'],
      '1810': ['27 Jagers hollandais'],
      '1212': ['5e milice hollandaise', 'art Bijleveld'],
      '0812': ['8e milice hollandaise'],
    });
    expect(QB2.orderedAtStart).toEqual([]);
  });

  test('12 [P] the arrivals', () => {
    expect(arrivalsOf(QB2)).toEqual([
      '1 2712 Ney',
      '1 2711 bachelu',
      '1 2712 4e léger, 100e ligne',
      '1 2712 5e lanciers',
      '1 0420 7e ligne belge',
      '2 2712 92e ligne, 93e ligne, art Tacon',
      '2 2712 1er chasseurs, 6e chasseurs, 6e lanciers, art Gronnier',
      '3 2712 jerome',
      '3 2712 lef-desn',
      '3 2712 lheritier',
      ...ALLIED_ARRIVALS,
    ]);
  });

  test('2.1.1 [P] the turns of the formation markers', () => {
    expect(QB2.markersFromTurn).toEqual({
      bachelu: [1, 2],
      foy: [1, 2],
      pire: [1, 2],
      weimar: [1, 1],
      bijlandt: [1, 1],
      jerome: [3, 4],
      'lef-desn': [3, 4],
      lheritier: [3, 4],
      ...ALLIED_MARKERS,
    });
  });

  test('2.1.2 [P] the special markers, without Charge', () => {
    expect(QB2.specialMarkers).toEqual([
      { marker: 'ney', fromTurn: 1, uses: 1 },
      { marker: 'orange', fromTurn: 1, uses: 1 },
      { marker: 'tir-de-salve', fromTurn: 1, uses: 2 },
    ]);
  });
});

describe.each([
  ['QB1', 3],
  ['QB2', 1],
])('the terms of %s', (id, firstTurn) => {
  test('12 [P] its turns, initiative, limits and forced orders of entry', () => {
    expect(scenario(id)).toMatchObject({
      firstTurn,
      lastTurn: 9,
      firstInitiative: 'french',
      orderLimits: [{ side: 'allied', orders: 1, untilTurn: 4 }],
      bans: [{ side: 'french', column: 5, untilTurn: 4 }],
      entryOrder: [
        ['pack', 'best'],
        ['halkett', 'kielmansegge'],
        ['maitland', 'byng'],
      ],
    });
  });

  test('12 [P] its points and its reserves', () => {
    expect(scenario(id).victory).toEqual({
      margin: 7,
      eliminated: 2,
      routed: 1,
      objectives: [
        { hex: '0912', french: 4, allied: 4, holder: 'allied' },
        { hex: '0112', french: 1, allied: 1, holder: 'allied' },
        { hex: '1701', french: 0, allied: 1, holder: 'allied' },
      ],
    });
    expect(Object.keys(scenario(id).reserves)).toEqual(['lef-desn', 'lheritier']);
  });

  test('0.2 every unit is set up, or enters, on a hex that its arm can be in', () => {
    const { arrivals } = scenarioOf(STANDARD, id)!;
    const stranded = STANDARD.units.filter(
      ({ arm }, unit) => STANDARD.ground.entryCost[arm][arrivals[unit].hex] >= BARRED,
    );
    expect(stranded).toEqual([]);
  });
});
