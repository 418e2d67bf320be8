import { describe, expect, test } from 'vitest';
import { acrossOf, depthOf } from '../../src/ai/plan/axis.ts';
import type { ArmyPlan } from '../../src/ai/plan/plan.ts';
import { plansOf, planForTurn } from '../../src/ai/plan/planner.ts';
import {
  ALLIED,
  FRENCH,
  readBattle,
  SIDES,
  type Battle,
  type BattleData,
  type Side,
} from '../../src/battle/index.ts';
import { measuredScenarios } from '../../src/lab/printed.ts';
import { historyOf, openSave, printSave, verifyRecord, writeSave } from '../../src/record/index.ts';
import { ELIMINATED, place, setStep, unroutedUnits, startingPosition } from '../../src/rules/index.ts';
import { playNext, playOut, Table } from '../../src/table/index.ts';
import { createText, describeEvent } from '../../src/text/index.ts';
import { oddBattle } from '../fuzz/odd-battle.ts';
import { STANDARD } from '../support/field.ts';
import { playersOf, tableOf } from './support.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const turnStartOf = (battle: Battle, scenario = battle.scenarios[0]) => ({
  battle,
  scenario,
  position: startingPosition(battle, scenario),
});
const nameOf = ({ course }: ArmyPlan) => (course.kind === 'attack' ? course.wing : course.stand);
const roleOf = (plan: ArmyPlan, id: string) => plan.tasks[STANDARD.markerById.get(id)!]?.role;
const opening = (side: Side, course: string) =>
  SEEDS.map((seed) => planForTurn(turnStartOf(STANDARD), side, null, seed)).find(
    (plan) => nameOf(plan) === course,
  )!;

function edited(edit: (data: BattleData) => void) {
  const data = structuredClone(STANDARD.data);
  edit(data);
  return readBattle(data);
}

const coursesOf = (turnStart: ReturnType<typeof turnStartOf>, side: Side) =>
  new Set(SEEDS.map((seed) => nameOf(planForTurn(turnStart, side, null, seed))));

test.each(measuredScenarios(STANDARD))('in $id, twenty seeds give three main efforts', (scenario) => {
  expect(coursesOf(turnStartOf(STANDARD, scenario), FRENCH)).toEqual(new Set(['left', 'centre', 'right']));
});

test('in QB1, twenty seeds give three defences', () => {
  expect(coursesOf(turnStartOf(STANDARD), ALLIED)).toEqual(new Set(['close', 'middle', 'forward']));
});

test('in QB2 the Allies meet the head of the French column, and fall back on a line once it has come on', () => {
  const firstDefences = SEEDS.map((seed) => {
    const table = tableOf(STANDARD, `column ${seed}`, 1);
    const players = playersOf('recruit', `column ${seed}`);
    while (table.record.game.position.turn < 3) playNext(table, players);
    const plans = plansOf(table.record.game, ALLIED, table.events(ALLIED), seed);
    expect(plans[0].course.kind).toBe('attack');
    expect(plans[1]).toMatchObject({ reason: 'outmatched', course: { kind: 'defence' } });
    return nameOf(plans[1]);
  });
  expect(new Set(firstDefences).size).toBeGreaterThanOrEqual(2);
});

test('an attack has a main effort, a formation that pins, and its cavalry in reserve, in lanes that do not overlap', () => {
  for (const wing of ['left', 'centre', 'right']) {
    const plan = opening(FRENCH, wing);
    expect(['bachelu', 'foy', 'jerome'].map((id) => roleOf(plan, id)).sort()).toEqual([
      'mainEffort',
      'mainEffort',
      'pin',
    ]);
    expect(roleOf(plan, 'pire')).toBe('reserve');
    const lanes = plan.tasks
      .filter((task) => task && task.role !== 'reserve')
      .sort((a, b) => a!.from - b!.from);
    expect(lanes.slice(1).map((lane) => lane!.from)).toEqual(lanes.slice(0, -1).map((lane) => lane!.to));
  }
  const column = (wing: string) => STANDARD.grid.column(opening(FRENCH, wing).landmark);
  // The French face north, and columns count from the east.
  expect(
    [column('left') - column('centre'), column('centre') - column('right')].every((gap) => gap >= 3),
  ).toBe(true);
});

test('a defence is an unbroken line before the key point, shared out with no overlap', () => {
  for (const plan of SEEDS.map((seed) => planForTurn(turnStartOf(STANDARD), ALLIED, null, seed))) {
    const { grid } = STANDARD;
    const line = plan.course.kind === 'defence' ? plan.course.line : [];
    expect(line.length).toBeGreaterThan(10);
    expect(line.slice(1).map((hex, place) => grid.distance(hex, line[place]))).toEqual(
      line.slice(1).map(() => 1),
    );
    expect(depthOf(grid, plan.axis, plan.landmark)).toBeGreaterThanOrEqual(0);
    const holders = line
      .map((hex) => acrossOf(grid, plan.axis, hex))
      .map(
        (across) =>
          plan.tasks.filter((task) => task?.role === 'hold' && across >= task.from && across <= task.to)
            .length,
      );
    expect(Math.max(...holders)).toBe(1);
    expect([roleOf(plan, 'weimar'), roleOf(plan, 'bijlandt'), roleOf(plan, 'van-merlen')]).toEqual([
      'hold',
      'hold',
      'reserve',
    ]);
  }
});

describe('a plan', () => {
  const later = (change: (turnStart: ReturnType<typeof turnStartOf>) => void) => {
    const turnStart = turnStartOf(STANDARD);
    turnStart.position.turn++;
    change(turnStart);
    return turnStart;
  };
  const unitsOf = (...ids: string[]) =>
    ids.flatMap((id) => STANDARD.formations[STANDARD.markerById.get(id)!].units);

  test('is kept while nothing happens, and gives a part to those who come up', () => {
    const first = opening(ALLIED, 'forward');
    const next = planForTurn(
      later(() => {}),
      ALLIED,
      first,
      1,
    );
    expect([next.since, next.course]).toEqual([first.since, first.course]);
    first.tasks.forEach((task, formation) => task && expect(next.tasks[formation]).toEqual(task));
    expect([roleOf(first, 'pack'), roleOf(next, 'pack')]).toEqual([undefined, expect.any(String)]);
  });

  test('falls back when its line is turned', () => {
    const turnStart = later(({ position }) =>
      unitsOf('pire')
        .slice(0, 2)
        .forEach((unit, at) => place(STANDARD, position, [unit], STANDARD.grid.parse(`121${at}`), 0)),
    );
    expect(planForTurn(turnStart, ALLIED, opening(ALLIED, 'forward'), 1)).toMatchObject({
      since: 4,
      reason: 'lineTurned',
      course: { stand: 'close' },
    });
  });

  test('changes for both sides when the key point falls', () => {
    const turnStart = later(({ position }) => (position.control[0] = FRENCH));
    expect(planForTurn(turnStart, FRENCH, opening(FRENCH, 'left'), 1).reason).toBe('keyPointTaken');
    expect(planForTurn(turnStart, ALLIED, opening(ALLIED, 'forward'), 1).reason).toBe('keyPointLost');
  });

  test('goes over to the attack, and the enemy’s to the defence, when the odds turn', () => {
    const turnStart = later(({ position }) => {
      for (const unit of unitsOf('bachelu', 'foy', 'jerome')) setStep(STANDARD, position, unit, ELIMINATED);
    });
    expect(planForTurn(turnStart, ALLIED, opening(ALLIED, 'forward'), 1)).toMatchObject({
      reason: 'upperHand',
      course: { kind: 'attack' },
    });
    expect(planForTurn(turnStart, FRENCH, opening(FRENCH, 'left'), 1)).toMatchObject({
      reason: 'outmatched',
      course: { kind: 'defence' },
    });
  });

  test('follows the key point of an edited battle', () => {
    const battle = edited((data) => (data.scenarios[0].victory.objectives[0].hex = '1005'));
    for (const side of SIDES)
      expect(battle.grid.name(planForTurn(turnStartOf(battle), side, null, 1).axis.goal)).toBe('1005');
  });

  test('shuns a wing that the ground closes', () => {
    const battle = edited(({ map }) => {
      const marsh = Array.from({ length: 9 * 8 }, (_, at) => `${11 + (at % 9)}0${2 + Math.floor(at / 9)}`);
      for (const hexes of Object.values(map.terrain))
        hexes.splice(0, Infinity, ...hexes.filter((hex) => !marsh.includes(hex)));
      map.terrain.pond!.push(...marsh);
      map.roads = [];
    });
    expect(
      new Set(SEEDS.map((seed) => nameOf(planForTurn(turnStartOf(battle), FRENCH, null, seed)))),
    ).toEqual(new Set(['left', 'centre']));
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'gives every formation on the map a part in odd battle %i',
    (number) => {
      const turnStart = turnStartOf(oddBattle(number));
      for (const side of SIDES) {
        const { tasks, landmark } = planForTurn(turnStart, side, null, number);
        expect(landmark).toBeGreaterThanOrEqual(0);
        for (const unit of unroutedUnits(turnStart as never, side))
          expect(tasks[turnStart.battle.units[unit].formation]).not.toBeNull();
      }
    },
  );
});

describe('the history', () => {
  const plansIn = (events: ReturnType<Table['events']>) =>
    events.filter((event) => event.type === 'armyPlan');
  const table = tableOf(STANDARD, 'told');
  const players = playersOf('recruit', 'told');
  while (table.record.game.position.turn < 6) playNext(table, players);
  const midway = { allied: plansIn(table.events(ALLIED)), everyone: plansIn(table.events(null)) };
  const resumed = Table.resume(openSave(printSave(writeSave(table.record))));
  playOut(table, players);
  playOut(resumed, playersOf('recruit', 'told'));
  const plans = plansIn(historyOf(table.record));

  test('keeps a plan from the enemy until the game is over', () => {
    expect(new Set(midway.allied.map(({ side }) => side))).toEqual(new Set([ALLIED]));
    expect(midway.everyone).toEqual([]);
    expect(plansIn(table.events(null))).toEqual(plans);
  });

  test('has each plan once, the openings first, even after a reload', () => {
    expect(plans.slice(0, 2).map(({ reason }) => reason)).toEqual(['opening', 'opening']);
    const made = plans.filter(({ reason }) => reason !== 'newRoles');
    expect(new Set(made.map(({ side, since }) => `${side} ${since}`)).size).toBe(made.length);
    expect(made.length).toBeGreaterThan(2);
    expect(resumed.record.entries).toEqual(table.record.entries);
  });

  test('tells the role of every formation that came up later, and no role twice under one plan', () => {
    const given = new Map<string, string>();
    for (const { side, since, roles } of plans)
      for (const { formation, role } of roles) {
        expect(given.get(`${side} ${since} ${formation}`)).not.toBe(role);
        given.set(`${side} ${since} ${formation}`, role);
      }
    const told = new Set(plans.flatMap(({ roles }) => roles.map(({ formation }) => formation)));
    const onMap = STANDARD.units.filter((_, unit) => table.record.game.position.hex[unit] >= 0);
    expect(onMap.filter(({ formation }) => !told.has(formation))).toEqual([]);
    expect(plans.filter(({ reason }) => reason === 'newRoles').length).toBeGreaterThan(2);
  });

  test('still verifies', () => {
    expect(verifyRecord(openSave(printSave(writeSave(table.record))))).toBeNull();
  });

  test('words a plan by its nearest place, in both languages', () => {
    const plan = {
      ...plans[0],
      side: FRENCH,
      course: 'left',
      hex: STANDARD.grid.parse('1515'),
      roles: [{ formation: STANDARD.markerById.get('foy')!, role: 'pin' }],
    } as const;
    expect(describeEvent(createText('en'), STANDARD, plan)).toMatchObject({
      text: 'The French plan to attack on their left, by way of Bossu wood (1515).',
      detail: 'Pinning the enemy: Foy.',
    });
    expect(describeEvent(createText('fr'), STANDARD, plan).text).toBe(
      'Les Français comptent attaquer sur leur gauche, secteur Bois de Bossu (1515).',
    );
  });
});
