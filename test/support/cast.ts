import type { BattleData, FACING_NAMES } from '../../src/battle/index.ts';
import type { NamedAction } from '../../src/record/index.ts';
import { decisionOf, recoilPaths, routeTo } from '../../src/rules/index.ts';
import { activation, type Drill } from './drill.ts';
import { STANDARD, type Field } from './field.ts';
import type { ScriptedChance } from './scripted-chance.ts';

// Each is noted strength/cohesion/engagement/movement in good order; guns have their range for engagement.
export const LIGNE = 'foy-92e-ligne'; // 5/5/5/4, disordered 4/4/4/3
export const LIGNE_2 = 'foy-93e-ligne'; // 5/5/5/4
export const LIGNE_100 = 'foy-100e-ligne'; // 6/5/5/4
export const TACON = 'foy-art-tacon'; // 3/5/5/4
export const LIGNE_72 = 'bachelu-72e-ligne'; // 5/5/5/4
export const DESHAULLES = 'bachelu-art-deshaulles'; // 3/5/5/4
export const VALNET = 'bachelu-art-valnet'; // 4/5/6/3
export const LANCERS = 'pire-5e-lanciers'; // 3/5/5/8
export const LANCERS_2 = 'pire-6e-lanciers'; // 3/5/5/8
export const CUIRASSIERS = 'lheritier-8e-cuirassiers'; // 3/6/6/7, heavy
export const CUIRASSIERS_2 = 'lheritier-11e-cuirassiers'; // 2/6/6/7, heavy

export const NASSAU = 'weimar-1-2-nassau'; // 5/5/4/5, disordered 4/4/3/4
export const NASSAU_2 = 'weimar-2-2-nassau'; // 4/5/4/5
export const STEVENART = 'weimar-art-stevenart'; // 3/4/5/4
export const JAGERS = 'bijlandt-27-jagers-hollandais'; // 4/4/3/5
export const MILICE = 'bijlandt-5e-milice-hollandaise'; // 2/3/2/4, disordered 2/2/1/3
export const BIJLEVELD = 'bijlandt-art-bijleveld'; // 3/4/4/6, horse
export const DRAGOONS = 'van-merlen-5e-dragons'; // 3/4/4/8
export const HUSSARS = 'van-merlen-6e-hussards'; // 4/4/4/8
export const CORNWALL = 'kempt-32-cornwall'; // 3/6/5/5
export const CAMERON = 'kempt-79-cameron'; // 4/6/5/5
export const SCOTS = 'pack-3-1-scots'; // 3/6/5/5
export const HEISE = 'pack-art-heise'; // 4/5/6/4
export const LINCOLN = 'halkett-2-69-lincoln'; // 3/5/4/5
export const GUARDS = 'maitland-2-1-guards'; // 5/7/6/5

export const NEY = STANDARD.data.commanders.find(({ side }) => side === 'french')!.id;

export type Counters = Field['counters'];
export type Ground = NonNullable<Field['map']>;
export type Setting = Omit<Parameters<typeof activation>[1], 'counters'>;
type Facing = (typeof FACING_NAMES)[number];

/** A far-off pair in contact, which keeps Foy's combat step open. */
export const FAR_FIGHT = { [LIGNE_100]: '2318 N', 'specht-1-bat-ligne': '2218 S' };

/** The activation of the first counter's formation. */
export function play(counters: Counters, setting: Setting = {}) {
  const { formation } = STANDARD.data.units.find(({ id }) => id === Object.keys(counters)[0])!;
  return activation(formation, { counters, ...setting });
}

/** The same, at its movement step. */
export const march = (counters: Counters, setting?: Setting) =>
  play(counters, setting).skip('status', 'fire');

/** The same, at its combat step. */
export const fight = (counters: Counters, setting?: Setting) =>
  play(counters, setting).skip('status', 'fire', 'move');

type Alteration = Partial<Record<'strength' | 'cohesion' | 'engagement' | 'movement', number>> & {
  formation?: string;
};

/** An edit that gives units other good-order ratings, or another formation. */
export function alter(changes: Record<string, Alteration>) {
  return (data: BattleData) => {
    for (const [id, { formation, ...ratings }] of Object.entries(changes)) {
      const unit = data.units.find((each) => each.id === id)!;
      unit.formation = formation ?? unit.formation;
      Object.assign(unit.goodOrder, ratings);
      for (const [name, value] of Object.entries(unit.disordered)) {
        Object.assign(unit.disordered, { [name]: Math.min(value, ratings[name as 'strength'] ?? value) });
      }
    }
  };
}

export const row = (number: number) =>
  Array.from({ length: 20 }, (_, i) => String(number * 100 + i + 1).padStart(4, '0'));

/** Ponds on rows 11 and 13, so that row 12 is the only way. */
export function corridor(ground: Ground = {}): Ground {
  const pond = [...row(11), ...row(13), ...(ground.terrain?.pond ?? [])];
  return { ...ground, terrain: { ...ground.terrain, pond } };
}

/** Ponds that leave a defender at 1212 one recoil, to 1112, and an attacker at 1312 one, to 1412. */
export const NARROW: Ground = { terrain: { pond: ['1113', '1411'] } };

export const ponds = (...pond: string[]): Ground => ({ terrain: { pond } });

export const water = (kind: 'stream' | 'ravine', ...hexsides: [string, string][]) => ({
  streams: [{ name: kind, kind, hexsides }],
});
export const way = (kind: 'road' | 'track', ...hexes: string[]) => ({ roads: [{ name: kind, kind, hexes }] });

export const moving = (units: string | string[], to: string, facing: Facing = 'N'): NamedAction => ({
  type: 'move',
  units: [units].flat(),
  to,
  facing,
});
export const advancing = (units: string | string[], to: string, facing: Facing = 'N'): NamedAction => ({
  type: 'advance',
  units: [units].flat(),
  to,
  facing,
});
export const charging = (unit: string, target: string, to: string, facing: Facing = 'N'): NamedAction => ({
  type: 'charge',
  units: [unit],
  target,
  to,
  facing,
});
export const shocking = (units: string | string[], target: string): NamedAction => ({
  type: 'shock',
  units: [units].flat(),
  target,
});
export const PASS: NamedAction = { type: 'pass' };

/** What a unit would pay to move to a hex; null if it cannot get there. */
export const costTo = (d: Drill, unit: string, to: string) =>
  routeTo(d.game, d.unit(unit), d.hex(to))?.cost ?? null;

/** Where each of these units is. */
export const where = (d: Drill, ...units: string[]) => units.map((unit) => d.at(unit));

/** The tests so far, as `shock foy-92e-ligne 6/5`: kind, units, then modified roll and rating. */
export const tests = (d: Drill) =>
  d.events('test').map(({ kind, units, total, rating }) => `${kind} ${units.join('+')} ${total}/${rating}`);

/** The ways open to the recoil that is being asked, as `1112` or `1112-1012`. */
export function recoilChoices(d: Drill) {
  const decision = decisionOf(d.game);
  if (decision?.kind !== 'recoil') return [];
  const { grid } = d.game.battle;
  return recoilPaths(d.game, decision.units)
    .map((path) => path.map((hex) => grid.name(hex)).join('-'))
    .sort();
}

/** Answers each recoil that is asked with the lowest-numbered way. */
export function giveWay(d: Drill) {
  for (let [path] = recoilChoices(d); path; [path] = recoilChoices(d))
    d.act({ type: 'recoil', path: path.split('-') });
  return d;
}

const REACTIONS = ['evade', 'square', 'counterCharge', 'reactionFire'];

/** An attack whose result does not matter: it rolls 5, meets no reaction, and every test after it passes. */
export function strike(d: Drill, units: string | string[], target = '1212') {
  d.dice(5, ...Array<number>(9).fill(0)).shock(units, target);
  d.skip(...REACTIONS);
  (d.game.chance as ScriptedChance).dice.length = 0;
  return d;
}

/** The combat step after the 8e cuirassiers have charged from 1512 to 1312, against 1212. */
export const charged = (others: Counters, setting?: Setting) =>
  march({ [CUIRASSIERS]: '1512 N', ...others }, { map: NARROW, ...setting })
    .charge(CUIRASSIERS, '1212', '1312', 'N')
    .pass();

/** What is being asked within an attack, or `done` once it is over. */
export const stage = (d: Drill) => (d.game.play.attack ? d.prompt : 'done');

/** The units eliminated so far, each with its cause. */
export const losses = (d: Drill) => d.events('eliminated').map(({ unit, cause }) => `${unit} ${cause}`);

/** The moves so far, as `recoil foy-92e-ligne 1412`. */
export const moves = (d: Drill) =>
  d.events('moved').map(({ how, units, path }) => `${how} ${units.join('+')} ${path.join('-')}`);
