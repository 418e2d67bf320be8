import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkBattle, differencesOf, readBattle, type BattleData } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, readWith, worded } from './edits.ts';

type Special = BattleData['specialMarkers'][number];

const withNey = (profile: Partial<Special>) =>
  edited((data) => (data.specialMarkers[0] = { id: 'ney', name: 'Ney', side: 'french', ...profile }));
const profileOfNey = (data: BattleData) => readBattle(data).markers.find(({ id }) => id === 'ney')!.profile;
const faultsOf = (data: BattleData) =>
  checkBattle(data).faults.map(({ severity, code, path }) =>
    `${severity} ${code} ${path.slice(2).join('.')}`.trim(),
  );

test.each<[Partial<Special>, ...string[]]>([
  [{ kind: 'assault' }, 'unreadable kindNeeds units'],
  [{ kind: 'sortie' }, 'unreadable kindNeeds nationalities', 'unreadable kindNeeds distance'],
  [{ kind: 'sortie', formations: ['foy'], distance: 2 }],
  [
    { kind: 'salvo', nationalities: ['french'] },
    'unreadable kindNeeds units',
    'unreadable kindNeeds modifier',
  ],
  [{ kind: 'salvo', nationalities: ['french'], units: 5, modifier: 0 }, 'unreadable salvoUnits units'],
  [{ salvo: true }, 'unreadable salvoUnits units'],
  [{ salvo: true, units: 4 }],
  [{ formations: ['fyo'] }, 'unreadable unknownFormation formations.0'],
  [{ mustShock: true, arms: ['guns'] }, 'spoils cannotShock mustShock'],
  [{ kind: 'assault', units: 2, shock: false }, 'spoils cannotShock mustShock'],
  [{ mustShock: true, shock: false, movement: 'none' }, 'spoils cannotShock mustShock'],
  [{ kind: 'charge', mustShock: true, units: 2, fire: false }],
  [{ kind: 'charge', movement: 'none' }, 'warning nothingAllowed movement'],
  [{ arms: ['guns'], movement: 'none', fire: false }, 'warning nothingAllowed movement'],
  [{ arms: ['guns'], movement: 'none' }],
  [{ nationalities: ['british'] }, 'warning nobodyActs'],
  [{ arms: ['cavalry'], formations: ['foy'] }, 'warning nobodyActs'],
  [{ formations: ['foy', 'byng'] }, 'warning idleFormation formations.1'],
  [{ initiative: 4 }, 'warning noProfile kind'],
  [
    { salvo: true, units: 1, mustShock: true, fire: true },
    'warning unusedInSalvo fire',
    'warning unusedInSalvo mustShock',
  ],
  [{ kind: 'charge', modifier: 1 }, 'warning onlyForSalvo modifier'],
])('a marker with %j', (profile, ...faults) => {
  const data = withNey(profile);
  expect(faultsOf(data)).toEqual(faults);
  for (const language of ['en', 'fr'] as const)
    expect(worded(checkBattle(data).faults, language).join()).not.toMatch(/{{|undefined/);
});

describe('a change of kind alone', () => {
  const needs = { units: 2, nationalities: ['french'], distance: 2, modifier: 0 };
  const pairs = STANDARD.data.specialMarkers.flatMap((from) =>
    STANDARD.data.specialMarkers
      .filter((to) => to !== from)
      .map(({ kind }) => [from.id, kind, from] as const),
  );

  test.each(pairs)('makes %s a plain %s, and names what is left over', (_, kind, from) => {
    const data = withNey({ ...from, ...needs, id: 'ney', side: 'french', initiative: undefined, kind });
    expect(profileOfNey(data)).toEqual(profileOfNey(withNey({ ...needs, kind })));
    expect(new Set(checkBattle(data).faults.map(({ code, severity }) => `${severity} ${code}`))).toEqual(
      new Set(['warning ofOtherKind']),
    );
  });

  test('is told cell by cell', () => {
    const { faults } = readWith({ 'markers.csv': (text) => text.replace('assault,5,4', 'charge,5,') });
    expect(worded(faults)).toEqual(
      ['acting_arms', 'must_shock'].map((column) =>
        expect.stringMatching(`row 2, column “${column}”: .* “assault”, .* plays as “charge”`),
      ),
    );
  });

  test('is not taken for a profile changed on purpose', () => {
    const data = edited(({ specialMarkers }) => (specialMarkers[0].arms = ['infantry', 'cavalry']));
    expect([profileOfNey(data), faultsOf(data)]).toMatchObject([{ arms: [0, 1], mustShock: true }, []]);
  });
});

test('profiles are compared by their effect', () => {
  const changes = (profile: Partial<Special>) =>
    differencesOf(STANDARD.data, withNey({ initiative: 5, units: 4, ...profile })).map(({ path }) =>
      path.at(-1),
    );
  expect(changes({ kind: 'assault' })).toEqual([]);
  expect(changes({ arms: ['infantry'], mustShock: true, fire: true, movement: 'usual' })).toEqual([]);
  expect(changes({ kind: 'assault', movement: 'reduced' })).toEqual(['movement']);
  expect(changes({ arms: ['infantry'] })).toEqual(['mustShock']);
});

test('the manual’s example is read without a fault', () => {
  const [, example] = /```csv\n([^`]*)```/.exec(readFileSync('docs/editing.md', 'utf8'))!;
  const { battle, faults } = readWith({
    'markers.csv': () => example,
    'scenarios.json': (text) =>
      JSON.stringify(JSON.parse(text), (key, value) => (key === 'specialMarkers' ? [] : value)),
  });
  expect(faults).toEqual([]);
  expect(battle!.markers.slice(-2).map(({ profile }) => profile)).toMatchObject([
    { arms: [2], movement: 'none', strikers: 3, statusFirst: true },
    { arms: [0], units: 2, mustShock: true, distance: 3 },
  ]);
});
