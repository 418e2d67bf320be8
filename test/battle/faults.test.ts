import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBattleFiles, TABLES, writeBattleFile } from '../../src/battle/files/index.ts';
import { jsonSchemas } from '../../src/battle/files/schemas.ts';
import {
  BattleError,
  checkBattle,
  FAULT_CODES,
  MAX_BATTLE_BYTES,
  readBattle,
} from '../../src/battle/index.ts';
import { battleSchema } from '../../src/battle/schema/battle.ts';
import { en } from '../../src/text/en/index.ts';
import { describeSetting } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';
import {
  edited,
  exported,
  leavesOf,
  readWith,
  setAt,
  textOf,
  TEXTS,
  worded,
  type Change,
  type Edit,
} from './edits.ts';

const swap = (from: string | RegExp, to: string) => (text: string) => text.replace(from, to);
const file = (name: string, text: string | Uint8Array) => ({ name, bytes: Buffer.from(text) });

describe('a fault names its file, row, column and cause', () => {
  test.each<[string, Change, string | RegExp]>([
    ['units.csv', swap(',12,', ',douze,'), ', row 2, column “strength”: “douze” is not a number.'],
    ['units.csv', swap(',12,', ',"4,5",'), ', row 2, column “strength”: 4.5 is not a whole number.'],
    ['units.csv', swap(',12,', ',100,'), ', row 2, column “strength”: 100 is too large: the most is 99.'],
    ['units.csv', swap(',12,', ',,'), ', row 2, column “strength”: A value is needed.'],
    ['units.csv', swap('2341', '2.000'), /row 2, column “men”: “2.000” could be 2 or 2000/],
    [
      'units.csv',
      swap(',bachelu,', ',bachleu,'),
      /row 2, column “formation”: No formation.*mean “bachelu”\?$/,
    ],
    ['units.csv', swap(',bachelu,', ',,'), ', row 2, column “formation”: A value is needed.'],
    ['units.csv', swap('infantry', 'infantery'), /row 2, column “type”: .* Did you mean “infantry”\?$/],
    ['units.csv', swap('cohesion', 'cohesoin'), /row 1, column “cohesoin”: .* Did you mean “cohesion”\?$/],
    [
      'units.csv',
      swap('cohesion', 'zzz'),
      /row 1: The column “cohesion” is missing. Headings not read: zzz\./,
    ],
    ['units.csv', swap('grade', 'Force'), /row 1, column “Force”: Two columns stand for “strength”/],
    ['units.csv', swap('infanterie légère', 'infanterie, légère'), /row 2: This row has more cells/],
    ['units.csv', swap('2e léger', '"2e léger'), /row 2: A quote is opened here/],
    ['units.csv', swap(/$/, textOf('units.csv').split('\n')[1]), /row 78, column “id”: .* appears twice/],
    ['units.csv', () => '', /No row names the columns \(id, name/],
    [
      'units.csv',
      () => 'PK\x03\x04',
      /Save it as an Excel workbook, under a name that ends in \.xlsx, or as CSV/,
    ],
    ['units.csv', null, ': This file is missing from the folder.'],
    ['units.txt', () => textOf('units.csv'), /the same part of the battle as units.csv/],
    ['formations.csv', swap('division', 'divison'), /column “divison”: .* Did you mean “division”/],
    [
      'markers.csv',
      swap('cavalry', 'cavalery'),
      /row 3, column “acting_arms”: “cavalery” is not one of.*mean “cavalry”/,
    ],
    [
      'hexsides.csv',
      swap(/(slope.*),\r/, '$1,yes\r'),
      /row 4, column “charge”: This row has no use for “yes”/,
    ],
    ['terrain.csv', swap('woods,2,3', 'woods,2,'), ', row 3, column “cavalry”: A value is needed.'],
    ['terrain.csv', swap(/hedge.*\r\n/, ''), ': The chart has no row for “hedge”.'],
    ['terrain.csv', swap('hedge', 'hegde'), /row 6, column “terrain”: .* Did you mean “hedge”/],
    [
      'terrain.csv',
      swap('terrain', 'sol'),
      /row 1: The column “terrain” is missing. Headings not read: sol\./,
    ],
    ['charts.csv', swap('success,5', 'success,-5'), /row 33, column “value”: This is out of order/],
    ['charts.csv', swap(/$/, 'shock.rear,3'), /row 58: “shock.rear” appears twice/],
    ['map.json', swap('27,', '27'), /line 4, column 3: This is not valid JSON/],
    ['map.json', swap('"rows": 27', '"rows": 100'), /line 3, column 3 \(map, rows\): 100 is too large/],
    ['map.json', swap('"rows": 27', '"rows": 28, "rows": 27'), /line 3, column 15: “rows” appears twice/],
    ['map.json', swap('"0212", ', ''), /line \d+, .*Brussels road.*broken: 0112 and 0312 are not neighbours/],
    ['map.json', () => '['.repeat(100_000), /not valid JSON/],
    ['map.json', null, ': This file is missing from the folder.'],
    ['scenarios.json', swap('foy-92e-ligne', 'foy-92-ligne'), /line 21, .*Did you mean “foy-92e-ligne”/],
    ['scenarios.json', swap('"2512"', '"25-12"'), /line 14, .*“25-12” is not a hex number/],
    ['battle.json', swap('"version": 2', '"version": 3'), /newer version/],
    ['battle.json', null, ': This file is missing from the folder.'],
  ])('%s %#', (name, change, message) => {
    const { battle, faults } = readWith({ [name]: change });
    expect(worded(faults)).toEqual([
      typeof message === 'string' ? name + message : expect.stringMatching(message),
    ]);
    expect([battle, faults[0].file]).toEqual([null, name]);
  });

  test('in French, counting the rows above the header and quoting the heading as written', () => {
    const change = (text: string) =>
      `Mes pions\n\n${text.replace('strength', 'Force').replace(',12,', ',"4,5",')}`;
    expect(worded(readWith({ 'units.csv': change }).faults, 'fr')).toEqual([
      'units.csv, ligne 4, colonne « Force » : 4,5 n’est pas un nombre entier.',
    ]);
  });

  test('all at once: of files, values, references and play', () => {
    const { faults } = readWith({
      'commanders.csv': null,
      'units.csv': (text) =>
        text.replace('bachelu,infantry,12', 'bachleu,infantry,x').replace(',5,2,4,', ',,2,4,'),
      'ratios.csv': swap('4,1,4', '4,1,'),
      'map.json': swap('"0212", ', ''),
      'scenarios.json': swap('"foy-92e-ligne": "2512"', '"foy-92e-ligne": "1505"'),
    });
    expect(faults.map(({ file, code }) => `${file} ${code}`).sort()).toEqual([
      'commanders.csv missingFile',
      'map.json brokenRoad',
      'ratios.csv missing',
      'scenarios.json impassableSetUp',
      'units.csv needsRange',
      'units.csv notNumber',
      'units.csv unknownFormation',
    ]);
  });

  test('a workbook of a kind that is not read, beside its table, earns a warning, since the edits may be in it', () => {
    const { battle, faults } = readWith({ 'units.ods': () => '' });
    expect([battle?.data, faults]).toMatchObject([
      STANDARD.data,
      [{ code: 'workbook', severity: 'warning' }],
    ]);
  });
});

describe('limits', () => {
  const rows = (count: number) => (text: string) =>
    text + Array.from({ length: count }, (_, i) => `u${i},U,foy,infantry,1,1,1,1,,1,1,1,1\r\n`).join('');

  test('one fault refuses too many units or bytes', () => {
    expect(worded(readWith({ 'units.csv': rows(925) }).faults)).toEqual([
      'units.csv, row 1002: This table may have 1000 rows at most.',
    ]);
    expect(worded(readWith({ 'map.json': (text) => text.padEnd(MAX_BATTLE_BYTES) }).faults)).toEqual([
      'map.json: A battle may take 2 MB at most.',
    ]);
    const crowd = edited((data) => (data.units = Array(1001).fill(data.units[0])));
    expect(worded(checkBattle(crowd).faults)).toEqual([
      'Units: The list is too long: it may have 1000 at most.',
    ]);
  });

  test('faults by the hundred thousand, and warnings by the hundred, hide nothing and break nothing', () => {
    const swamped = edited((data) => (data.map.roads = Array(20_000).fill({ hexes: Array(10).fill('x') })));
    expect(() => readBattle(swamped)).toThrow(BattleError);
    const noisy = edited((data, qb1) => {
      for (const unit of data.units)
        unit.disordered = { strength: 99, cohesion: 99, engagement: 99, movement: 99 };
      delete qb1.markersFromTurn.foy;
    });
    const codes = checkBattle(noisy).faults.map(({ code }) => code);
    expect(codes).toEqual(['noMarkers', ...Array(100).fill('strongerDisordered'), 'more']);
  });

  test('past 500, faults are counted', () => {
    const lines = worded(readWith({ 'units.csv': rows(924) }).faults);
    expect([lines.length, lines.at(-1)]).toEqual([501, 'And at least 424 more.']);
  });
});

describe('what would spoil a game is refused, yet loads for an old save', () => {
  const flood = (data: Parameters<Edit>[0], hexes: string[]) => {
    data.map.roads = data.map.roads.filter((road) => !road.hexes.some((hex) => hexes.includes(hex)));
    for (const list of Object.values(data.map.terrain))
      list.splice(0, Infinity, ...list.filter((hex) => !hexes.includes(hex)));
    data.map.terrain.pond!.push(...hexes);
  };

  test.each<[string, Edit]>([
    ['impassableSetUp', (_, qb1) => (qb1.setup['foy-92e-ligne'] = '1505')],
    ['impassableSetUp', (_, qb1) => (qb1.setup['foy-art-tacon'] = '2603')],
    ['impassableEntry', (_, qb1) => (qb1.arrivals[0].hex = '2703')],
    ['costlyEntry', (data, qb1) => ((data.charts.terrain.woods.cavalry = 9), (qb1.arrivals[1].hex = '2703'))],
    ['walledIn', (data, qb1) => (flood(data, ['0102', '0201']), (qb1.arrivals[4].hex = '0101'))],
    ['unreachable', (_, qb1) => (qb1.victory.objectives[0].hex = '1505')],
    ['unreachable', (data, qb1) => (flood(data, ['0102', '0201']), (qb1.victory.objectives[0].hex = '0101'))],
    ['unreachable', (_, qb1) => (qb1.bans[0].untilTurn = 9)],
    ['neverEnters', (data) => data.units.push({ ...data.units[0], id: 'stray' })],
    ['arrivesLate', (data) => data.scenarios.forEach(({ arrivals }) => (arrivals.at(-1)!.turn = 10))],
    ['noMarkers', (_, qb1) => delete qb1.markersFromTurn.foy],
    ['noRatios', (data) => (data.charts.shock.ratios = [])],
    ['hexsideTwice', ({ map }) => map.streams[1].hexsides.push(['1513', '1413'])],
    ['commanderAmongEnemies', (_, qb1) => (qb1.setup.ney = '1813')],
    ['badEntryOrder', (_, qb1) => qb1.entryOrder.push(['best', 'pack'])],
    ['badEntryOrder', (_, qb1) => qb1.entryOrder.push(['jerome', 'pack'])],
    [
      'emptySide',
      (data, qb1) =>
        data.scenarios.push({ ...qb1, id: 'X', setup: { 'foy-92e-ligne': '2512' }, arrivals: [] }),
    ],
  ])('%s %#', (code, edit) => {
    const data = edited(edit);
    const { battle, faults } = checkBattle(data);
    const refusals = faults.filter(({ severity }) => severity !== 'warning');
    expect(new Set(refusals.map((fault) => `${fault.severity} ${fault.code}`))).toEqual(
      new Set([`spoils ${code}`]),
    );
    expect(battle).toBeNull();
    expect(readBattle(data).data).toEqual(data);
    expect([...worded(faults), ...worded(faults, 'fr')].join()).not.toMatch(/{{|undefined/);
  });

  test.each<[string, Edit]>([
    ['leftOut', (_, qb1) => delete qb1.setup['foy-92e-ligne']],
    ['arrivesLate', (_, qb1) => (qb1.arrivals.at(-1)!.turn = 10)],
    ['ratioGap', (data) => data.charts.shock.ratios.splice(2, 1)],
    ['strongerDisordered', (data) => (data.units[0].goodOrder.strength = 2)],
    ['overstacked', (_, qb1) => (qb1.setup['foy-92e-ligne'] = '2611')],
  ])('%s is only a warning', (code, edit) => {
    const { battle, faults } = checkBattle(edited(edit));
    expect(faults).toMatchObject([{ code, severity: 'warning' }]);
    expect(battle).not.toBeNull();
  });
});

test('any value put anywhere is judged as the schema judges it, and never breaks the checks', () => {
  const paths = leavesOf(STANDARD.data).flatMap((path) => path.map((_, depth) => path.slice(0, depth + 1)));
  const junk = fc.constantFrom(
    undefined,
    null,
    '',
    'constructor',
    '0000',
    -1,
    0.3,
    1e9,
    true,
    [],
    [[]],
    {},
    { a: 1 },
  );
  fc.assert(
    fc.property(fc.nat(paths.length - 1), junk, (index, value) => {
      const data = JSON.parse(JSON.stringify(edited((battle) => setAt(battle, paths[index], value))));
      const checked = checkBattle(data);
      expect(checked.battle === null).toBe(checked.faults.some(({ severity }) => severity !== 'warning'));
      if (!battleSchema.safeParse(data).success) expect(checked.battle).toBeNull();
      const read = readBattleFiles([file('x.json', JSON.stringify(data))]);
      expect(worded([...checked.faults, ...read.faults]).join()).not.toMatch(/{{|battle\.fault/);
    }),
    { numRuns: Number(process.env.RUNS ?? 40), seed: 1815 },
  );
});

describe('the files', () => {
  test('units.csv has the promised columns', () => {
    expect(textOf('units.csv').split('\r\n')[0]).toBe(
      'id,name,formation,type,strength,cohesion,engagement,movement,range,disordered_strength,disordered_cohesion,disordered_engagement,disordered_movement,men,guns,grade,count_basis,historical_name',
    );
  });

  test('the shareable file reads back, under any name, as does bare data', () => {
    const { name, bytes } = writeBattleFile(STANDARD.data);
    expect(name).toBe('quatre-bras.battle.json');
    for (const each of [
      file('sent.txt', bytes),
      file('battle.json', bytes),
      file('charts.json', bytes),
      file('x.json', JSON.stringify(STANDARD.data)),
    ])
      expect(readBattleFiles([each]).battle?.data).toEqual(STANDARD.data);
  });

  test('one table is laid over a battle, and refused without one', () => {
    const units = file('units (1).csv', textOf('units.csv').replace(',12,', ',11,'));
    expect(readBattleFiles([units], STANDARD.data).data).toEqual(
      edited((data) => (data.units[0].goodOrder.strength = 11)),
    );
    expect(readBattleFiles([{ ...units, name: 'pions.csv' }], STANDARD.data).faults).toMatchObject([
      { code: 'unknownTable' },
    ]);
    const map = file('map.json', textOf('map.json').replace('"rows": 27', '"rows": 27, "_": 0'));
    expect(readBattleFiles([map], STANDARD.data).data).toEqual(STANDARD.data);
    expect(readBattleFiles([units]).faults).toMatchObject([{ code: 'onlyPart' }]);
    expect(readBattleFiles([file('game.json', '{"format":"quatre-bras-save"}')]).faults).toMatchObject([
      { code: 'isSave' },
    ]);
  });

  test('the published schemas are the current ones (node --import tsx scripts/schemas.ts), and come with an export', () => {
    for (const [name, schema] of Object.entries(jsonSchemas())) {
      expect(JSON.parse(readFileSync(name, 'utf8'))).toEqual(schema);
      expect(JSON.parse(textOf(name, exported()))).toEqual(schema);
    }
  });

  test('each fault, field and setting has its wording', () => {
    const codes = Object.keys(en.battle.fault).map((key) => key.replace(/_.*/, ''));
    expect(new Set(codes)).toEqual(new Set(FAULT_CODES));
    expect(TABLES.charts.keys!.filter((key) => describeSetting(TEXTS.fr, key) === key)).toEqual([]);
    const settings = new Set(TABLES.charts.keys!.flatMap((key) => key.split('.')));
    const fields = new Set<string>();
    JSON.stringify(jsonSchemas(), (key, value) => {
      if (key === 'properties' || key === 'enum')
        for (const word of key === 'enum' ? value : Object.keys(value)) fields.add(word);
      return value;
    });
    expect([...fields].filter((word) => !(word in en.battle.word) && !settings.has(word))).toEqual([
      '$schema',
      'format',
      'version',
    ]);
  });
});
