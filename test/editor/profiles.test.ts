import { expect, test } from 'vitest';
import { checkBattle, standardBattle, type BattleData } from '../../src/battle/index.ts';
import { profileFrom, spelledOut } from '../../src/battle/profile.ts';
import type { SpecialMarkerData } from '../../src/battle/schema/armies.ts';
import { createText } from '../../src/text/index.ts';
import { startingFrom, withProfile } from '../../src/web/editor/edits/profiles.ts';
import { battleForms } from '../../src/web/editor/tables/battle-forms.ts';
import { paste } from '../../src/web/editor/tables/paste.ts';
import { withoutRows, withRows } from '../../src/web/editor/tables/table-form.ts';

const { data: standard } = standardBattle();
const [ney, charge] = standard.specialMarkers;
const SWITCHES = ['statusFirst', 'fire', 'shock', 'charge', 'mustShock', 'salvo'] as const;
/** As release 0.1 wrote it. */
const OLD: SpecialMarkerData = { id: 'ney', name: 'Ney', side: 'french', kind: 'assault', units: 4 };

test.each([...standard.specialMarkers, OLD])('each switch of $name takes effect, and back', (marker) => {
  for (const field of SWITCHES) {
    const was = spelledOut(marker)[field];
    const turned = withProfile(marker, { [field]: !was });
    expect(profileFrom(turned, [])[field]).toBe(!was);
    expect(profileFrom(withProfile(turned, { [field]: was }), [])).toEqual(profileFrom(marker, []));
  }
});

test.each(standard.specialMarkers)('$name is written as it was after a switch is turned twice', (marker) => {
  expect(withProfile(withProfile(marker, { fire: false }), { fire: true })).toEqual(marker);
});

test('a limit can be lifted that the marker’s kind implies or needs, and the rest stays', () => {
  const sortie: SpecialMarkerData = { ...OLD, kind: 'sortie', nationalities: ['french'], distance: 2 };
  expect(profileFrom(withProfile(sortie, { strikers: undefined }), [])).toEqual({
    ...profileFrom(sortie, []),
    strikers: Infinity,
  });
  expect(withProfile(OLD, { units: undefined })).toEqual({
    id: 'ney',
    name: 'Ney',
    side: 'french',
    arms: ['infantry'],
    mustShock: true,
  });
});

test('a ready-made profile replaces what the units may do, and keeps the owner’s figures', () => {
  expect(startingFrom({ ...charge, units: 4 }, 'assault')).toEqual({ ...ney, id: 'charge', name: 'Charge' });
  expect(profileFrom(startingFrom(ney, 'charge'), [])).toEqual({ ...profileFrom(charge, []), units: 4 });
});

test('a pasted kind makes up none of the values that it needs', () => {
  const text = createText('en');
  const sheet = battleForms(text, standard).markers;
  const from = { row: 0, column: 'id' };
  const pasted = paste(text, sheet, sheet.table.rowsOf(standard), from, 'id\tkind\ncharge\tassault\n');
  const { faults } = checkBattle(withRows(sheet, standard, 'rows' in pasted ? pasted.rows : []));
  expect(faults[0]).toMatchObject({ code: 'kindNeeds', path: ['specialMarkers', 1, 'units'] });
});

function withoutFoy(formations: string[]): BattleData {
  const data = { ...standard, specialMarkers: standard.specialMarkers.with(0, { ...ney, formations }) };
  const place = data.formations.findIndex(({ id }) => id === 'foy');
  return withoutRows(battleForms(createText('en'), data).formations, data, new Set([place]));
}

test('a formation that is removed leaves the profiles that name it', () => {
  expect(withoutFoy(['bachelu', 'foy']).specialMarkers[0].formations).toEqual(['bachelu']);
});

test('a marker whose only formation is removed is a fault, and does not go to the whole army', () => {
  const { faults } = checkBattle(withoutFoy(['foy']));
  expect(faults.filter(({ path }) => path[0] === 'specialMarkers')).toMatchObject([
    { code: 'unknownFormation', path: ['specialMarkers', 0, 'formations', 0] },
  ]);
});
