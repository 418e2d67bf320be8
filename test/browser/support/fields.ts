import { expect } from 'vitest';
import { FACING_NAMES, FRENCH, SIDES, withEdition, type BattleData } from '../../../src/battle/index.ts';
import { decisionOf, groupsOf, NO_ORDERS, PASS, seedFrom } from '../../../src/rules/index.ts';
import { Table } from '../../../src/table/index.ts';
import { battleFor, type Field } from '../../support/field.ts';
import { nextView } from './mirror.ts';

/** An edit that gives a field the second edition's rules. */
export function secondEdition(data: BattleData): void {
  data.charts = withEdition(data, 'second').charts;
}

/** A table of a few counters under the second edition, at the first prompt of the one French formation, which is ordered. */
export function tableOn(counters: Field['counters'], setting: Omit<Field, 'counters'> = {}): Table {
  const battle = battleFor({
    counters,
    edit: secondEdition,
    scenario: { firstInitiative: 'french', orderLimits: [{ side: 'french', orders: 9, untilTurn: 9 }] },
    ...setting,
  });
  const table = Table.start(battle, battle.scenarios[0], seedFrom('field'));
  const unitOf = (id: string): number => battle.unitById.get(id)!;
  for (const side of SIDES) {
    for (const [id, spec] of Object.entries(counters)) {
      if (battle.units[unitOf(id)].side !== side) continue;
      const [hex, facing] = [battle.grid.parse(spec.slice(0, 4)), spec.slice(5) as 'N'];
      expect(table.act(side, { type: 'face', hex, facing: FACING_NAMES.indexOf(facing) })).toBeNull();
    }
    table.act(side, PASS);
  }
  for (let view = nextView(table); decisionOf(view)!.kind === 'orders'; view = nextView(table)) {
    const groups = view.side === FRENCH ? groupsOf(view, FRENCH, null).map(({ units }) => units[0]) : [];
    expect(table.act(view.side!, { type: 'orders', ...NO_ORDERS, groups })).toBeNull();
  }
  return table;
}
