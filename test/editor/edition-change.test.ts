import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBattleFiles } from '../../src/battle/files/index.ts';
import {
  checkBattle,
  editionOf,
  isFirstEdition,
  mergeEdition,
  RULE_NAMES,
  RULE_OPTIONS,
  shownStandingOf,
  standingOf,
  withEdition,
  type BattleData,
  type Charts,
} from '../../src/battle/index.ts';
import { withFormerCohesion } from '../../src/battle/revisions.ts';
import { STANDARD } from '../support/field.ts';

const standard = STANDARD.data;
const SECOND = standard.charts;
const FIRST = withEdition(standard, 'first').charts;

function storedBattle(): BattleData {
  const name = 'ma-boite.battle.json';
  return readBattleFiles([{ name, bytes: readFileSync(`test/promises/0.1/${name}`) }]).data!;
}

/** The first edition with an owner's change, taken to the second. The result must be playable. */
function upgrade(edit: (charts: Charts) => unknown) {
  const data = structuredClone(withEdition(standard, 'first'));
  edit(data.charts);
  const before = structuredClone(data);
  const merged = mergeEdition(standard, data, 'second');
  expect(data).toEqual(before);
  expect(checkBattle(merged.data).faults.map(({ code }) => code)).toEqual(
    checkBattle(data).faults.map(({ code }) => code),
  );
  return { charts: merged.data.charts, kept: merged.kept.map(({ path }) => path) };
}

describe('taking the second edition', () => {
  test('gives untouched charts the standard battle’s', () => {
    expect(upgrade(() => {})).toEqual({ charts: SECOND, kept: [] });
  });

  test('changes only the options and the revised cohesion of a battle that 0.1 stored, and shows their standing', () => {
    const old = storedBattle();
    const { data, kept } = mergeEdition(standard, old, 'second');
    expect([isFirstEdition(old), isFirstEdition(data), kept]).toEqual([true, false, []]);
    expect(RULE_NAMES.map((name) => editionOf(data, name))).toEqual(RULE_NAMES.map(() => 'second'));
    expect({ ...withFormerCohesion(withEdition(data, 'first')), standings: old.standings }).toEqual(old);
    for (const { path } of RULE_NAMES.flatMap((name) => RULE_OPTIONS[name].settings))
      expect(shownStandingOf(standard, data, `charts.${path}`), path).toBe(
        standingOf(standard, `charts.${path}`),
      );
    expect(shownStandingOf(standard, data, 'charts.shock.rear')).toBe('edited');
  });

  test('leaves a claim that the owner made', () => {
    const old = storedBattle();
    old.standings['charts.shock.rear'] = 'printed';
    expect(standingOf(mergeEdition(standard, old, 'second').data, 'charts.shock.rear')).toBe('printed');
  });

  test('keeps one band of the owner’s, and takes the other', () => {
    const { charts, kept } = upgrade(({ shock }) => (shock.bands.breakthrough = 12));
    expect(charts.shock.bands).toEqual({ repulse: 0, success: 5, breakthrough: 12 });
    expect(kept).toEqual(['shock.bands.breakthrough']);
  });

  test.each([{ success: 10 }, { success: 11 }, { breakthrough: 5 }, { repulse: 6, success: 12 }])(
    'keeps both bands where the edition’s would be out of order beside %o',
    (own) => {
      const { charts, kept } = upgrade(({ shock }) => Object.assign(shock.bands, own));
      expect(charts.shock.bands).toEqual({ ...FIRST.shock.bands, ...own });
      expect(kept).toEqual(['shock.bands.success', 'shock.bands.breakthrough']);
    },
  );

  test.each([1, 1.5])('leaves commanders on an owner’s road rate of %d', (rate) => {
    const { charts, kept } = upgrade(({ roads }) => (roads.road = rate));
    expect([charts.roads.road, charts.movement.commanderRoad]).toEqual([rate, undefined]);
    expect(kept).toEqual(['roads.road', 'movement.commanderRoad']);
  });

  test('keeps an owner’s ratios whole, with the modifier below their last row', () => {
    const { charts } = upgrade(({ shock }) => shock.ratios.shift());
    expect(charts.shock).toEqual({ ...SECOND.shock, ratios: FIRST.shock.ratios.slice(1), worstRatio: -3 });
  });

  test('adds no row above an owner’s worst modifier', () => {
    const { charts } = upgrade(({ shock }) => (shock.worstRatio = -2));
    expect(charts.shock).toEqual({ ...SECOND.shock, ratios: FIRST.shock.ratios, worstRatio: -2 });
  });

  test('takes the ratios beside an owner’s modifier for squares', () => {
    const { charts } = upgrade(({ shock }) => (shock.cavalryOnSquare = -5));
    expect(charts.shock).toEqual({ ...SECOND.shock, cavalryOnSquare: -5 });
  });

  test('keeps an owner’s ranges and groups', () => {
    const ranges = [{ from: 2, modifier: -1 }];
    const { charts, kept } = upgrade(({ fire, command }) => {
      fire.ranges = ranges;
      command.groupDistance = 4;
    });
    expect([charts.fire.ranges, charts.command.groupDistance]).toEqual([ranges, 4]);
    expect(kept).toEqual(['command.groupDistance', 'fire.ranges']);
  });

  test('switches forced marches on at the owner’s rate', () => {
    const { charts } = upgrade(({ movement }) => (movement.forcedMarchRate = 3));
    expect(charts).toEqual({ ...SECOND, movement: { ...SECOND.movement, forcedMarchRate: 3 } });
  });

  test('does not take the first edition’s values, written out, for the owner’s', () => {
    const written = upgrade((charts) => {
      charts.rules = { dutyToAttack: false };
      charts.shock.openFlank = 0;
      charts.movement.commanderRoad = 0.5;
    });
    expect(written).toEqual({ charts: SECOND, kept: [] });
  });
});

test('the way back to the first edition keeps the owner’s figures too, in order', () => {
  const data = structuredClone(standard);
  data.charts.shock.openFlank = 2;
  data.charts.shock.bands.repulse = 4;
  const { charts } = mergeEdition(standard, data, 'first').data;
  expect(charts).toEqual({
    ...FIRST,
    shock: { ...FIRST.shock, openFlank: 2, bands: data.charts.shock.bands },
  });
});
