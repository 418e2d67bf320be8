import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { valueAt } from '../../src/battle/faults.ts';
import {
  differencesOf,
  isEditedCopy,
  RULE_NAMES,
  withEdition,
  type BattleData,
} from '../../src/battle/index.ts';
import { describeDifference, type Language } from '../../src/text/index.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { STANDARD } from '../support/field.ts';
import { edited, leavesOf, setAt, TEXTS, type Edit } from './edits.ts';

function lines(data: BattleData, language: Language = 'en') {
  return differencesOf(STANDARD.data, data).map(
    (difference) =>
      `${difference.part} | ${describeDifference(TEXTS[language], difference).replaceAll('\u00a0', ' ')}`,
  );
}

test.each<[string, Edit]>([
  [
    'units | 2e léger (Bachelu) › good order › strength: 12 → 9',
    (data) => (data.units[0].goodOrder.strength = 9),
  ],
  [
    'units | 2e léger (Bachelu) › type: infantry → heavy cavalry',
    (data) => (data.units[0].type = 'heavy-cavalry'),
  ],
  ['units | 2e léger (Bachelu): removed', (data) => data.units.shift()],
  [
    'units | Garde (Foy): added (name Garde, formation foy, type infantry, good order (strength 12, cohesion 5, engagement 5, movement 4), disordered (strength 8, cohesion 4, engagement 4, movement 3))',
    (data) => data.units.push({ ...data.units[0], id: 'garde', name: 'Garde', formation: 'foy' }),
  ],
  ['formations | Formations: listed in another order', (data) => data.formations.reverse()],
  ['commanders | Ney › range: 6 → 7', (data) => (data.commanders[0].range = 7)],
  ['charts | Shock: every attacker in the rear: 2 → −1', (data) => (data.charts.shock.rear = -1)],
  ['charts | Terrain › woods › guns: barred → 3', (data) => (data.charts.terrain.woods.guns = 3)],
  ['charts | First edition of these rules: Groups', (data) => (data.charts.command.groupDistance = 3)],
  [
    'charts | First edition of these rules: Duty to attack',
    (data) => (data.charts.rules!.dutyToAttack = false),
  ],
  [
    'charts | Greatest gap within a group, in hexes: 2 → 5',
    (data) => (data.charts.command.groupDistance = 5),
  ],
  [
    'charts | Cost of a hex along a road for a commander (if empty, as for units): 0.5 → 1',
    (data) => delete data.charts.movement.commanderRoad,
  ],
  [
    'markers | Orange › movement: always reduced → none',
    (data) => (data.specialMarkers[2].movement = 'none'),
  ],
  ['grid | Rows offset to the west: even → odd', (data) => (data.map.westernRows = 'odd')],
  ['grid | Rows: 27 → 30', (data) => (data.map.rows = 30)],
  ['hexes | Terrain 0101, 0102: clear → woods', (data) => data.map.terrain.woods!.push('0102', '0101')],
  ['hexes | Level 0101: 1 → 2', (data) => data.map.elevation[2].push('0101')],
  ['hexsides | Hexsides 1413-1513: removed (ravine)', (data) => data.map.streams[0].hexsides.shift()],
  ['roads | Roads 0111-0112: added (road)', (data) => data.map.roads[0].hexes.unshift('0111')],
  ['scenarios | QB1 › set-up › Ney: 2512 → 2612', (_, qb1) => (qb1.setup.ney = '2612')],
  ['scenarios | QB1 › arrivals › Wellington › turn: 4 → 5', (_, qb1) => (qb1.arrivals[3].turn = 5)],
  [
    'scenarios | QB1 › victory › objectives › 0912 › French: 4 → 9',
    (_, qb1) => (qb1.victory.objectives[0].french = 9),
  ],
  ['scenarios | QB2: removed', (data) => data.scenarios.splice(1, 1)],
])('%s', (line, edit) => expect(lines(edited(edit))).toEqual([line]));

test('in French', () => {
  const data = edited(
    ({ charts, commanders }) => ((charts.terrain.woods.guns = 2.5), (commanders[0].range = 7)),
  );
  expect(lines(data, 'fr')).toEqual([
    'commanders | Ney › rayon : 6 → 7',
    'charts | Terrain › bois › artillerie : interdit → 2,5',
  ]);
});

test('the same map and scenario, with their lists cut otherwise, do not differ', () => {
  const data = edited(({ map }, qb1) => {
    map.terrain.woods!.reverse();
    map.roads[0].hexes.reverse();
    map.streams[0].hexsides[0].reverse();
    qb1.arrivals = qb1.arrivals.flatMap((arrival) =>
      arrival.counters.map((id) => ({ ...arrival, counters: [id] })),
    );
  });
  expect(lines(data)).toEqual([]);
});

test('no kind of value can be changed unseen', () => {
  const kindOf = (path: (string | number)[]) =>
    path
      .join('.')
      .replace(/\d+/g, '*')
      .replace(/(setup|standings).*/, '$1');
  const paths = new Map(leavesOf(STANDARD.data).map((path) => [kindOf(path), path]));
  const data = edited();
  const unseen = [...paths.values()].filter((path) => {
    const value = valueAt(data, path);
    setAt(
      data,
      path,
      typeof value === 'string' ? `${value}x` : typeof value === 'boolean' ? !value : Number(value) + 1,
    );
    const { length } = differencesOf(STANDARD.data, data);
    setAt(data, path, value);
    return length === 0;
  });
  expect(paths.size).toBeGreaterThan(200);
  expect(unseen).toEqual([]);
});

test('another battle that goes by the standard one’s name is worded to the end, its own scenario in full', () => {
  const namesake = { ...readLesson().battle.data, id: STANDARD.data.id, name: STANDARD.data.name };
  for (const language of ['en', 'fr'] as const)
    expect(lines(namesake, language).filter((line) => /{{|undefined|\[object/.test(line))).toEqual([]);
  expect(lines(namesake)).toEqual(
    expect.arrayContaining(['scenarios | T1: added', 'scenarios | T1 › set-up › Mentor: added (1005)']),
  );
});

describe('the standard battle of release 0.1', () => {
  const { battle } = JSON.parse(readFileSync('test/promises/0.1/saves/finished.json', 'utf8'));
  const { standings, charts, specialMarkers } = battle as BattleData;
  const old = { ...STANDARD.data, standings, charts, specialMarkers };

  test('differs in its edition alone, and is not an edited copy', () => {
    for (const data of [old, withEdition(STANDARD.data, 'first')]) {
      expect(differencesOf(STANDARD.data, data)).toMatchObject([{ change: 'edition', options: RULE_NAMES }]);
      expect(isEditedCopy(STANDARD.data, data)).toBe(false);
    }
    expect(lines(old, 'fr')).toEqual([
      expect.stringContaining('Première édition de ces règles : Routes ; Groupes'),
    ]);
  });

  test('has its owner’s figures compared with those that he began from', () => {
    const own = structuredClone(old);
    own.charts.roads.road = 1.5;
    own.charts.shock.bands.breakthrough = 14;
    expect(lines(own).slice(1)).toEqual([
      'charts | Cost of a hex along a road: 0.5 → 1.5',
      'charts | Shock: lowest total at which the defenders lose a step: 13 → 14',
    ]);
    expect(isEditedCopy(STANDARD.data, own)).toBe(true);
  });
});
