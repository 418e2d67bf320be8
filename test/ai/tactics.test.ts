import { describe, expect, test } from 'vitest';
import { LEVELS, type Level } from '../../src/ai/index.ts';
import { RULE_NAMES, type BattleData } from '../../src/battle/index.ts';
import { formsOf } from '../../src/record/index.ts';
import { deciders, decisionOf, Random, viewOf } from '../../src/rules/index.ts';
import {
  CAMERON,
  charged,
  CUIRASSIERS,
  DRAGOONS,
  fight as fightOf,
  GUARDS,
  JAGERS,
  LANCERS,
  LIGNE,
  LIGNE_100,
  march as marchOf,
  MILICE,
  play,
  TACON,
  type Counters,
  type Setting,
} from '../support/cast.ts';
import { scenarioDrill, type Drill } from '../support/drill.ts';
import { BYSTANDERS } from '../support/field.ts';
import type { ScriptedChance } from '../support/scripted-chance.ts';

const SECOND = { options: RULE_NAMES };

/** The computer counts those still to come, so the drills' bystanders are made too weak to matter. */
function edit({ units }: BattleData) {
  for (const unit of units.filter(({ formation }) => BYSTANDERS.includes(formation)))
    unit.goodOrder = unit.disordered = { strength: 1, cohesion: 1, engagement: 1, movement: 4 };
}
const march = (counters: Counters, setting?: Setting) => marchOf(counters, { edit, ...setting });
const fight = (counters: Counters, setting?: Setting) => fightOf(counters, { edit, ...setting });

describe.each(Object.keys(LEVELS) as Level[])('the %s', (level) => {
  const newPlayer = () => LEVELS[level](Random.from('tactics'), { effort: 0.1 });

  function choice(d: Drill, player = newPlayer()) {
    const [side] = deciders(d.game);
    return formsOf(d.game.battle).action.write(player.decide(viewOf(d.game, side), side));
  }

  /** Plays the movement step, short of the pass that ends it. */
  function moved(d: Drill) {
    const player = newPlayer();
    expect(decisionOf(d.game)!.kind).toBe('move');
    for (let action = choice(d, player); action.type !== 'pass'; action = choice(d, player)) d.act(action);
    return d;
  }

  test('takes an open crossroads', () => {
    expect(moved(march({ [LANCERS]: '1412 N', [JAGERS]: '2020' })).at(LANCERS)).toMatch(/^0912/);
  });

  test.each(['0712 S', '0912 S', '1010 S'])(
    'garrisons its crossroads when the enemy could reach it, from %s',
    (from) => {
      expect(moved(march({ [CAMERON]: from, [LANCERS]: '1412 N' })).at(CAMERON)).toMatch(/^0912/);
    },
  );

  test('goes round a weak unit to strike its rear', () => {
    const d = moved(march({ [LIGNE]: '1811 N', [MILICE]: '1612 S', [GUARDS]: '0912' })).pass();
    expect(choice(d)).toEqual({ type: 'shock', units: [LIGNE], target: '1612' });
    expect(d.at(LIGNE)).not.toMatch(/^171[23]/);
  });

  test('does not attack at hopeless odds', () => {
    const d = fight({ [MILICE]: '1212 S', [LIGNE_100]: '1312 N' });
    expect(choice(d)).toEqual({ type: 'pass' });
  });

  test('does not leave its back to an enemy', () => {
    const d = moved(march({ [GUARDS]: '1012 N', [CAMERON]: '0912', [LIGNE]: '1612 N' }));
    expect(d.at(GUARDS)).toMatch(/^0912|^\d{4} S/);
  });

  test('rests a disordered unit that is out of danger, so that it rallies', () => {
    expect(choice(march({ [CAMERON]: '0812 S disordered', [GUARDS]: '0912', [LIGNE]: '2712' }))).toEqual({
      type: 'pass',
    });
  });

  test('fires at the target that it can hurt most', () => {
    const d = play({ [TACON]: '1412 N', [GUARDS]: '1211 S', [MILICE]: '1213 S disordered' });
    expect(choice(d)).toEqual({ type: 'fire', unit: TACON, target: '1213' });
  });

  test('forms square against cuirassiers', () => {
    expect(choice(charged({ [CAMERON]: '1212 S' }, SECOND).shock(CUIRASSIERS, '1212'))).toEqual({
      type: 'square',
      hex: '1212',
    });
  });

  test('charges, where cavalry must', () => {
    const d = moved(march({ [CUIRASSIERS]: '1512 N', [MILICE]: '1212 S', [GUARDS]: '0912' }, SECOND));
    expect(d.events('charge')).toMatchObject([{ units: [CUIRASSIERS], target: '1212' }]);
  });

  test('stands in square on the crossroads when cuirassiers could charge it', () => {
    const counters = { [CAMERON]: '0912 S', [CUIRASSIERS]: '1212 N' };
    expect(moved(march(counters, SECOND)).at(CAMERON)).toMatch(/^0912 \w+ square/);
  });

  test('makes a forced march to a distant battle', () => {
    const d = moved(march({ [LIGNE]: '2612 N', [GUARDS]: '0912' }, SECOND));
    expect(d.events('moved')).toMatchObject([{ forced: true, path: { length: 8 } }]);
  });

  test('does not attack the weak where it would owe an attack on the strong', () => {
    const counters = { [LIGNE]: '1312 N', [MILICE]: '1212 S', [GUARDS]: '1211 S' };
    const alone = { [LIGNE]: '1312 N', [MILICE]: '1212 S', [GUARDS]: '0912 S' };
    expect(choice(fight(alone, SECOND))).toMatchObject({ type: 'shock', target: '1212' });
    expect(choice(fight(counters, SECOND))).toEqual({ type: 'pass' });
    const d = moved(march(counters, SECOND)).pass();
    d.dice(5, 0, 0).act(choice(d));
    expect(d.events('attack')).toEqual([expect.not.objectContaining({ others: expect.anything() })]);
    (d.game.chance as ScriptedChance).dice.length = 0;
  });

  test('draws disordered troops out of contact, since they cannot attack', () => {
    const d = moved(march({ [LIGNE]: '1312 N disordered', [GUARDS]: '1212 S' }, SECOND));
    expect(d.game.battle.grid.distance(d.hex(d.at(LIGNE).slice(0, 4)), d.hex('1212'))).toBeGreaterThan(1);
  });

  test('evades infantry that would beat it', () => {
    expect(choice(fight({ [LIGNE_100]: '1312 N', [DRAGOONS]: '1212 N' }).shock(LIGNE_100, '1212')).type).toBe(
      'evade',
    );
  });

  test('gives all the orders that it has', () => {
    expect(choice(scenarioDrill('QB1'))).toMatchObject({ type: 'orders', groups: { length: 3 } });
  });
});

test('the search masses two units on a strong one, and turns its flank', () => {
  const d = march({ [LIGNE]: '1111 N', [LIGNE_100]: '1113 N', [GUARDS]: '0912 S' });
  const player = LEVELS.marshal(Random.from('pincer'), { effort: 0.1 });
  const next = () => formsOf(d.game.battle).action.write(player.decide(viewOf(d.game, 0), 0));
  for (let action = next(); action.type !== 'pass'; action = next()) d.act(action);
  d.pass();
  expect(next()).toMatchObject({ type: 'shock', units: { length: 2 }, target: '0912' });
  expect([d.at(LIGNE), d.at(LIGNE_100)].filter((at) => /^101[12]/.test(at)).length).toBeLessThan(2);
});

test.each(['captain', 'veteran', 'marshal'] as const)('the %s brings its cavalry out of a wood', (level) => {
  const woods = ['1412', '1411', '1413'];
  const d = march({ [LANCERS]: '1412 N', [GUARDS]: '0912 S' }, { ...SECOND, map: { terrain: { woods } } });
  const player = LEVELS[level](Random.from('wood'), { effort: 0.1 });
  d.act(formsOf(d.game.battle).action.write(player.decide(viewOf(d.game, 0), 0)));
  expect(woods).not.toContain(d.at(LANCERS).slice(0, 4));
});
