import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/ai/index.ts';
import {
  formationsDeciding,
  MISSION_KINDS,
  type Delegation,
  type MissionKind,
} from '../../src/ai/subordinates/delegation.ts';
import { carriedOn, missionGiven, reportsOf } from '../../src/ai/subordinates/reports.ts';
import { Subordinate } from '../../src/ai/subordinates/subordinate.ts';
import { enemyOf, RULE_NAMES, SIDES } from '../../src/battle/index.ts';
import { formsOf } from '../../src/record/index.ts';
import {
  deciders,
  decisionOf,
  hasEnemyWithin,
  Random,
  sampleGame,
  viewOf,
  type Action,
  type Game,
} from '../../src/rules/index.ts';
import {
  CAMERON,
  fight,
  JAGERS,
  LANCERS,
  LANCERS_2,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  march,
  MILICE,
  NASSAU,
  type Counters,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';
import { FIRST, promptsOf, tableOf } from './support.ts';

const SECOND = { options: RULE_NAMES };
const FOY = { [LIGNE]: '1812 N', [LIGNE_2]: '1813 N', [LIGNE_100]: '1811 N' };

const missionOf = (d: Drill, kind: MissionKind, hex: string, formation = d.active!) =>
  missionGiven(d.game, d.marker(formation), kind, d.hex(hex));

function proposal(
  d: Drill,
  kind: MissionKind,
  hex: string,
  proposed: Action[] | null = null,
  formation = d.active!,
) {
  const [side] = deciders(d.game);
  const delegations = new Map([
    [d.marker(formation), { alone: false, mission: missionOf(d, kind, hex, formation) }],
  ]);
  return new Subordinate().propose(viewOf(d.game, side), side, { delegations, proposed });
}

/** Makes the moves proposed, and gives the targets of the attacks that would follow. */
function actionOf(d: Drill, kind: MissionKind, hex: string) {
  const { moves, rolls } = proposal(d, kind, hex)!;
  for (const move of moves) d.act(formsOf(d.game.battle).action.write(move));
  return d.hexNames(rolls.flatMap((roll) => (roll.type === 'shock' ? roll.target : [])));
}

const distance = (d: Drill, unit: string, hex: string) =>
  d.game.battle.grid.distance(d.game.position.hex[d.unit(unit)], d.hex(hex));
const inContact = (d: Drill, unit: string) =>
  hasEnemyWithin(d.game, d.game.position.hex[d.unit(unit)], d.game.battle.units[d.unit(unit)].side, 1);
const field = (counters: Counters) => march(counters, SECOND);

describe('a mission', () => {
  test('to march goes where it is told, though the objective lies the other way', () => {
    const d = field({ ...FOY, [JAGERS]: '0202' });
    expect(actionOf(d, 'march', '2415')).toEqual([]);
    expect(Object.keys(FOY).map((unit) => distance(d, unit, '2415') <= 2)).toEqual([true, true, true]);
  });

  test('to march passes an easy prey by, and one to attack falls on it', () => {
    const counters = { ...FOY, [MILICE]: '1612 N' };
    const marching = field(counters);
    expect(actionOf(marching, 'march', '1516')).toEqual([]);
    expect(Object.keys(FOY).some((unit) => inContact(marching, unit))).toBe(false);
    expect(actionOf(field(counters), 'attack', '1612')).toEqual(['1612']);
  });

  test('to attack does not turn back for an easier enemy', () => {
    expect(actionOf(field({ ...FOY, [CAMERON]: '1212 S', [MILICE]: '2112 S' }), 'attack', '1212')).toEqual(
      [],
    );
  });

  test('to attack a hex is obeyed at fair odds, and not at hopeless ones', () => {
    const attacks = (attacker: string, defender: string, terrain = {}) =>
      proposal(
        fight({ [attacker]: '1312 N', [defender]: '1212 S' }, { ...SECOND, map: { terrain } }),
        'attack',
        '1212',
      )!.rolls;
    expect(attacks(LIGNE, NASSAU)).toHaveLength(1);
    expect(attacks(LIGNE, 'maitland-2-1-guards', { village: ['1212'] })).toEqual([]);
  });

  test('to hold garrisons its hex, with the rest abreast of it and facing the enemy', () => {
    const d = field({ ...FOY, [CAMERON]: '1112 S' });
    expect(actionOf(d, 'hold', '1612')).toEqual([]);
    const distances = Object.keys(FOY).map((unit) => distance(d, unit, '1612'));
    expect([Math.min(...distances), Math.max(...distances)]).toEqual([0, 1]);
    for (const unit of Object.keys(FOY)) expect(d.at(unit)).toMatch(/ N/);
  });

  test('to hold never attacks with its garrison', () => {
    const d = fight({ [LIGNE_100]: '1312 N', [MILICE]: '1212 N' }, SECOND);
    expect(proposal(d, 'hold', '1312')!.gesture).toEqual([{ type: 'pass' }]);
  });

  test('to hold sends no charge out of its hex, where one to attack would', () => {
    const charges = (kind: MissionKind, hex: string) =>
      proposal(field({ [LANCERS]: '1412 N', [MILICE]: '1212 N disordered' }), kind, hex)!.moves.map(
        ({ type }) => type,
      );
    expect(charges('attack', '1212')).toContain('charge');
    expect(charges('hold', '1412')).not.toContain('charge');
  });

  test.each(['march', 'hold', 'screen', 'fallBack'] as const)(
    'to %s keeps its units out of an assault',
    (kind) => {
      const assault = (given: MissionKind, hex: string) =>
        proposal(
          activation('ney', { ...SECOND, counters: { ...FOY, [MILICE]: '1712 N' } }),
          given,
          hex,
          null,
          'foy',
        )!;
      expect(assault('attack', '1712').rolls).not.toEqual([]);
      expect(assault(kind, kind === 'hold' ? '1812' : '2412')).toEqual({
        gesture: [{ type: 'pass' }],
        moves: [],
        rolls: [],
      });
    },
  );

  test('to screen stands between the enemy and its hex, and gives ground out of contact', () => {
    const far = field({ [LANCERS]: '2212 N', [LANCERS_2]: '2213 N', [CAMERON]: '1012 S' });
    expect(actionOf(far, 'screen', '2012')).toEqual([]);
    const pressed = field({ [LANCERS]: '1712 N', [LANCERS_2]: '1713 N', [MILICE]: '1612 S' });
    expect(actionOf(pressed, 'screen', '2012')).toEqual([]);
    for (const unit of [LANCERS, LANCERS_2]) {
      expect(far.at(unit)).toMatch(/^1[678]/);
      expect(inContact(pressed, unit)).toBe(false);
    }
  });

  test('to fall back breaks off, and keeps its face to the enemy', () => {
    const d = field({ ...FOY, [MILICE]: '1712 S' });
    expect(actionOf(d, 'fallBack', '2212')).toEqual([]);
    for (const unit of Object.keys(FOY)) {
      expect(d.at(unit)).toMatch(/^2[012].. N/);
      expect(inContact(d, unit)).toBe(false);
    }
  });
});

describe('a proposal', () => {
  test('keeps its other moves when the player makes one himself', () => {
    const d = field({ ...FOY, [CAMERON]: '1112 S' });
    const { moves } = proposal(d, 'hold', '1612')!;
    d.move(LIGNE, '1912', 'N');
    const others = moves.filter((move) => 'units' in move && !move.units.includes(d.unit(LIGNE)));
    expect(others).toHaveLength(2);
    expect(proposal(d, 'hold', '1612', [...moves])!.moves).toEqual(others);
  });

  test('under a division’s marker leaves alone the formations that are moved by hand, and does not end their step', () => {
    const counters = { [NASSAU]: '1212 S', [JAGERS]: '1213 S', [LIGNE]: '2212 N' };
    const d = activation('perponcher', { ...SECOND, counters }).until('allied move');
    const { moves } = proposal(d, 'march', '0812', null, 'weimar')!;
    expect(moves.flatMap((move) => ('units' in move ? d.unitIds(move.units) : []))).toEqual([NASSAU]);
    d.act(formsOf(d.game.battle).action.write(moves[0]));
    expect(proposal(d, 'march', '0812', [...moves], 'weimar')).toBeNull();
  });

  test('is the same whatever the enemy’s secrets, the cup and the dice to come', () => {
    const moments = promptsOf(STANDARD, 'discreet').prompts.filter(
      (game, place) => place % 41 === 0 && game.play.activation,
    );
    let differing = 0;
    for (const [place, game] of moments.entries()) {
      const [side] = deciders(game);
      const other = sampleGame(viewOf(game, side), Random.from(`another world ${place}`));
      if (JSON.stringify(other.secrets[enemyOf(side)]) !== JSON.stringify(game.secrets[enemyOf(side)]))
        differing++;
      const delegations = new Map(
        formationsDeciding(game).map((formation) => [formation, { mission: null, alone: true }]),
      );
      const [one, two] = [game, other].map((world: Game) =>
        new Subordinate().propose(viewOf(world, side), side, { delegations, proposed: null }),
      );
      expect(two).toEqual(one);
    }
    expect(differing).toBeGreaterThan(4);
  });
});

describe('a subordinate reports', () => {
  const reports = (before: Counters, kind: MissionKind, hex: string, after: Counters) => {
    const mission = missionOf(field(before), kind, hex);
    const { game } = field(after);
    const foy = game.battle.markerById.get('foy')!;
    const next = carriedOn(game, foy, mission);
    expect(reportsOf(game, foy, next), 'a report is made once').toEqual([]);
    return { kinds: reportsOf(game, foy, mission).map((report) => report.kind), then: next.kind };
  };
  const FAR = { ...FOY, [CAMERON]: '0202' };

  test('nothing while nothing is new', () => {
    expect(reports(FAR, 'march', '1012', FAR)).toEqual({ kinds: [], then: 'march' });
  });

  test('an enemy that it had not met, but not the one that it was sent against', () => {
    const near = { ...FOY, [CAMERON]: '1612 S' };
    expect(reports(FAR, 'hold', '1812', near).kinds).toEqual(['enemy']);
    expect(reports({ ...FOY, [CAMERON]: '1212 S' }, 'attack', '1212', near).kinds).toEqual([]);
  });

  test('a unit that has broken', () => {
    expect(reports(FAR, 'hold', '1812', { ...FAR, [LIGNE_2]: '2013 routed' }).kinds).toEqual(['losses']);
  });

  test('its arrival or its success, and then holds', () => {
    const there = { [LIGNE]: '1412 N', [LIGNE_2]: '1413 N', [LIGNE_100]: '1711 N', [CAMERON]: '0202' };
    expect(reports(FAR, 'march', '1412', there)).toEqual({ kinds: ['arrived'], then: 'hold' });
    expect(reports(FAR, 'attack', '1412', there)).toEqual({ kinds: ['taken'], then: 'hold' });
  });

  test('the loss of its hex, and then attacks it', () => {
    const before = { ...FOY, [CAMERON]: '1512 S' };
    expect(reports(before, 'hold', '1712', { ...FOY, [CAMERON]: '1712 S' })).toEqual({
      kinds: ['lost'],
      then: 'attack',
    });
  });
});

test.each([
  ['second', STANDARD],
  ['first', FIRST],
])('under the %s edition, a whole game of missions drawn by lot proposes only what is legal', (_, battle) => {
  const table = tableOf(battle, 'by lot');
  const { game } = table.record;
  const random = Random.from('by lot');
  const players = SIDES.map((side) => LEVELS.recruit(Random.from(`by hand ${side}`)));
  const subordinate = new Subordinate();
  const delegations = new Map<number, Delegation>();
  const played = new Set<string>();
  let [moment, proposed] = ['', null as readonly Action[] | null];
  for (let [side] = deciders(game); side !== undefined; [side] = deciders(game)) {
    const view = table.view(side);
    if (moment !== `${game.position.turn} ${game.play.played.length}`) {
      [moment, proposed] = [`${game.position.turn} ${game.play.played.length}`, null];
      for (const formation of formationsDeciding(view).filter(() => random.below(3) === 0)) {
        const hex = random.pick(view.position.hex.filter((each) => each >= 0));
        const kind = random.pick([...MISSION_KINDS, 'attack', 'attack', 'alone', 'byHand'] as const);
        if (kind === 'byHand') delegations.delete(formation);
        else
          delegations.set(formation, {
            alone: true,
            mission: kind === 'alone' ? null : missionGiven(view, formation, kind, hex),
          });
      }
    }
    const made = subordinate.propose(view, side, { delegations, proposed }, () => table.events(side));
    if (made && decisionOf(view)!.kind === 'move' && made.gesture[0].type !== 'test') proposed ??= made.moves;
    if (made) played.add(made.gesture[0].type);
    expect(table.actAll(side, made?.gesture ?? [players[side].decide(view, side)])).toBeNull();
  }
  expect([...played]).toEqual(expect.arrayContaining(['test', 'fire', 'move', 'shock', 'advance', 'pass']));
});
