import { expect, test } from 'vitest';
import { HABITS, playByPost, totalOf } from '../../scripts/away/post.ts';
import { permissionAt, type Absence, type RecallLimits } from '../../src/ai/subordinates/absence.ts';
import { deputise } from '../../src/ai/subordinates/deputy.ts';
import { answerAhead, atNextTurn, type OrdersAhead } from '../../src/ai/subordinates/orders-ahead.ts';
import { missionGiven } from '../../src/ai/subordinates/reports.ts';
import { Subordinate } from '../../src/ai/subordinates/subordinate.ts';
import { ALLIED, FRENCH, standardBattle } from '../../src/battle/index.ts';
import { NO_ORDERS, orderOptions, PASS, seedFrom, unroutedUnits } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';

const battle = standardBattle();
const markerOf = (id: string) => battle.markers.findIndex((marker) => marker.id === id);
const [BACHELU, FOY, JEROME, ORANGE] = ['bachelu', 'foy', 'jerome', 'orange'].map(markerOf);
const AHEAD: OrdersAhead = {
  turn: 3,
  repeat: false,
  formations: [],
  pair: null,
  specials: [],
  reserves: [],
  first: null,
};
const NOTHING: Absence = {
  missions: new Map(),
  formations: new Map(),
  ahead: null,
  army: { orders: 'ask', pick: 'ask', commander: 'ask' },
};

function atOrders() {
  const table = Table.start(battle, battle.scenarios[0], seedFrom('deputy'));
  table.act(FRENCH, PASS);
  table.act(ALLIED, PASS);
  return table;
}

function bacheluToMove() {
  const table = atOrders();
  table.act(FRENCH, { type: 'orders', ...NO_ORDERS, groups: [0] });
  table.act(ALLIED, { type: 'orders', ...NO_ORDERS, specials: [ORANGE] });
  table.act(FRENCH, { type: 'pick', marker: BACHELU });
  return table;
}

function bacheluUnder(limits: Partial<RecallLimits>, missions: Absence['missions'] = new Map()) {
  const formations = new Map([[BACHELU, { attack: false, within: 0, reports: false, ...limits }]]);
  return deputise(
    bacheluToMove().view(FRENCH),
    FRENCH,
    { ...NOTHING, formations, missions },
    new Subordinate(),
  );
}

test('a limit on the enemy’s nearness counts where the moves would lead, to the hex', () => {
  const table = bacheluToMove();
  const answer = bacheluUnder({});
  if ('reason' in answer) throw new Error('He has no limit');
  const gap = () => {
    const view = table.view(FRENCH);
    const own = unroutedUnits(view, FRENCH).filter((unit) => battle.units[unit].formation === BACHELU);
    const { hex } = view.position;
    return Math.min(
      ...own.flatMap((a) => unroutedUnits(view, ALLIED).map((b) => battle.grid.distance(hex[a], hex[b]))),
    );
  };
  const before = gap();
  expect(table.actAll(FRENCH, answer.actions)).toBeNull();
  expect(gap()).toBeLessThan(before);
  expect(bacheluUnder({ within: gap() })).toEqual({ reason: 'within', formations: [BACHELU] });
  expect(bacheluUnder({ within: gap() - 1 })).toEqual(answer);
});

test('a report calls the player back only if he asked; otherwise the mission is carried on', () => {
  const view = bacheluToMove().view(FRENCH);
  const hex = view.position.hex[0];
  const mission = { ...missionGiven(view, BACHELU, 'hold', hex), kind: 'march' as const };
  const missions = new Map([[BACHELU, { mission, alone: false }]]);
  expect(bacheluUnder({ reports: true }, missions)).toEqual({ reason: 'reports', formations: [BACHELU] });
  expect(bacheluUnder({}, missions)).toMatchObject({
    missions: new Map([[BACHELU, { mission: { ...mission, kind: 'hold' }, alone: false }]]),
  });
});

test('orders ahead pass over a formation with no group, unless that leaves an order that another could have had', () => {
  const view = atOrders().view(FRENCH);
  const ordered = (formations: number[]) => {
    const action = answerAhead(view, FRENCH, { ...AHEAD, formations });
    return action?.type === 'orders' ? action.groups.map((unit) => battle.units[unit].formation) : action;
  };
  expect(ordered([FOY])).toEqual([FOY]);
  expect(ordered([JEROME, FOY])).toBeNull();
  expect(ordered([JEROME, FOY, markerOf('pire'), BACHELU])).toEqual([FOY, markerOf('pire'), BACHELU]);
});

test('orders that are repeated wait for the player’s absence, and spend no special marker again', () => {
  const view = atOrders().view(ALLIED);
  const once = { ...AHEAD, specials: [ORANGE] };
  const leaveFor = (ahead: OrdersAhead) => permissionAt(view, ALLIED, { ...NOTHING, ahead }, null);
  const earlier = { ...once, turn: 2, repeat: true };
  expect([once, earlier, { ...once, turn: 2 }, { ...earlier, turn: 4 }].map(leaveFor)).toEqual([
    'always',
    'whenAway',
    'never',
    'never',
  ]);
  expect(answerAhead(view, ALLIED, once)).toMatchObject({ specials: [ORANGE] });
  expect(answerAhead(view, ALLIED, earlier)).toMatchObject({ specials: [] });
});

test('a special marker that is in play is not on offer for the next turn', () => {
  const next = atNextTurn(bacheluToMove().view(ALLIED), ALLIED)!;
  expect([next.position.turn, orderOptions(next, ALLIED).specials]).toEqual([4, [markerOf('tir-de-salve')]]);
});

test('a game by correspondence passes between its players half as often, and they make every attack', () => {
  const [before, after] = [HABITS.standing, HABITS.sensible].map((habit) =>
    playByPost(battle, 'by post 0', 'recruit', habit),
  );
  expect(totalOf(after)).toBeLessThanOrEqual(totalOf(before) / 2);
  expect(after.attacks.byDeputies).toBe(0);
  expect(after.attacks.byPlayers).toBeGreaterThan(20);
});
