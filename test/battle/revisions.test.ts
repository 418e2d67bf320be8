import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  differencesOf,
  isEditedCopy,
  mergeEdition,
  shownStandingOf,
  withEdition,
  type BattleData,
} from '../../src/battle/index.ts';
import { withFormerCohesion } from '../../src/battle/revisions.ts';
import { STANDARD } from '../support/field.ts';

const standard = STANDARD.data;
const MILITIA = 'bijlandt-7e-milice-hollandaise';
const PATH = `units.${MILITIA}.goodOrder.cohesion`;
const older = () => structuredClone(withFormerCohesion(withEdition(standard, 'first')));
const unitIn = ({ units }: BattleData, id: string) => units.find((unit) => unit.id === id)!;
const cohesions = ({ units }: BattleData) =>
  units.map(({ id, goodOrder, disordered }) => [id, goodOrder.cohesion, disordered.cohesion]);

test('the former cohesion is that of release 0.1', () => {
  const { battle } = JSON.parse(readFileSync('test/promises/0.1/saves/finished.json', 'utf8'));
  expect(cohesions(older())).toEqual(cohesions(battle));
  expect(cohesions(standard)).not.toEqual(cohesions(battle));
});

test('an older copy is not shown as edited, unless its owner did edit it', () => {
  const data = older();
  expect([isEditedCopy(standard, data), shownStandingOf(standard, data, PATH)]).toEqual([
    false,
    'reconstructed',
  ]);
  unitIn(data, MILITIA).goodOrder.cohesion = 6;
  expect(shownStandingOf(standard, data, PATH)).toBe('edited');
  expect(differencesOf(standard, data).filter(({ part }) => part === 'units')).toMatchObject([
    { from: 3, to: 6 },
  ]);
});

test('one former value in a new copy is an edit, and so are all of them under the second edition', () => {
  const data = structuredClone(standard);
  Object.assign(unitIn(data, MILITIA), unitIn(older(), MILITIA));
  expect(shownStandingOf(standard, data, PATH)).toBe('edited');
  expect(mergeEdition(standard, data, 'second').data.units).toEqual(data.units);
  expect(differencesOf(standard, withFormerCohesion(standard))).toHaveLength(18);
});

test('the second edition brings the revised cohesion, but for a counter that the owner has rated', () => {
  expect(mergeEdition(standard, older(), 'second').data).toEqual(standard);
  const data = older();
  unitIn(data, MILITIA).disordered.cohesion = 3;
  const merged = mergeEdition(standard, data, 'second').data;
  expect(unitIn(merged, MILITIA)).toEqual(unitIn(data, MILITIA));
  expect(unitIn(merged, 'best-verden-ldw').goodOrder.cohesion).toBe(4);
});
