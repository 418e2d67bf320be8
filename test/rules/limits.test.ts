import { describe, expect, test } from 'vitest';
import { Brawler, PLAYERS } from '../../src/ai/index.ts';
import { ALLIED, FRENCH, type Battle } from '../../src/battle/index.ts';
import { subsets } from '../../src/rules/core/lists.ts';
import {
  advanceOptions,
  applyLegal,
  ascending,
  chargeOptions,
  deciders,
  decisionOf,
  destinations,
  firstOf,
  isLegalStack,
  legalActions,
  lowest,
  newGame,
  NO_ORDERS,
  PASS,
  Random,
  refusalOf,
  seedFrom,
  shockOptions,
  unitsIn,
  viewOf,
  type Chance,
  type Game,
} from '../../src/rules/index.ts';
import { playNext, Table } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { NOTHING } from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { EXTREMES } from '../support/extremes.ts';

// Nothing here is timed: listing every subset of these counters would simply never end.

/** The French have orders and move first. Each test passes, and each shock is rolled with `face`. */
function opened(battle: Battle, kind: string, face = 0) {
  const chance: Chance = {
    roll: () => (game.play.stack.at(-1)?.kind === 'endAttack' && !game.play.attack?.from.length ? face : 0),
    draw: () => 0,
    copy: () => chance,
  };
  const game: Game = newGame(battle, battle.scenarios[0], chance, null);
  playTo(game, 'orders');
  applyLegal(game, FRENCH, { type: 'orders', ...NO_ORDERS, groups: [0] });
  applyLegal(game, ALLIED, { type: 'orders', ...NO_ORDERS });
  return playTo(game, kind);
}

function playTo(game: Game, kind: string) {
  while (decisionOf(game)!.kind !== kind) {
    const [side] = deciders(game);
    applyLegal(game, side, firstOf(legalActions(game, side), 1)[0]);
  }
  return game;
}

function afterShock(units: number, kind: 'advance' | 'counterAdvance') {
  const game = opened(EXTREMES.crowd(units), 'combat', kind === 'advance' ? 50 : -50);
  const [{ target, able }] = shockOptions(game);
  applyLegal(game, FRENCH, { type: 'shock', units: able, target });
  const step = decisionOf(playTo(game, kind))!;
  if (step.kind !== 'advance' && step.kind !== 'counterAdvance') throw new Error('No advance');
  return { game, step };
}

describe('an advance from a crowded set-up hex', () => {
  test.each(['advance', 'counterAdvance'] as const)(
    '(%s) has the parties that trying every subset finds',
    (kind) => {
      const { game, step } = afterShock(11, kind);
      const { attackers, target, from } = game.play.attack!;
      const [crowd, to] =
        kind === 'advance' ? [attackers, target] : [unitsIn(game.position, target), from[0]];
      const all = [...subsets(crowd)].slice(1);
      const legal = all.filter((units) => isLegalStack(game, units));
      const expected = kind === 'advance' ? lowest(legal, ({ length }) => -length) : legal;

      expect([...advanceOptions(game, step)].map(({ units }) => units)).toEqual(expected);
      expect(
        all.filter((units) => !refusalOf(game, step.side, { type: 'advance', units, to, facing: 0 })),
      ).toEqual(expected);
      expect([all.length, expected.length > 10]).toEqual([2047, true]);
    },
  );

  test.each(['advance', 'counterAdvance'] as const)(
    '(%s) of 200 counters is offered, chosen and played',
    (kind) => {
      const { game, step } = afterShock(200, kind);
      const { side } = step;
      const view = viewOf(game, side);
      const context = { side, view, shown: viewOf(game, null), selection: NOTHING, text: createText('en') };
      const { counters, selected } = offerOf(context);
      const last = counters!.at(-1)!;
      expect([counters!.length, selected!.includes(last.unit)]).toEqual([200, false]);
      if (last.response.kind !== 'select') throw new Error('The counter cannot be chosen');
      const { response } = offerOf({ ...context, selection: last.response.selection }).choices![0];
      if (response.kind !== 'act') throw new Error('The advance cannot be made');
      expect(response.action).toMatchObject({ units: expect.arrayContaining([last.unit]) });

      const players = [PLAYERS.random, PLAYERS.recruit].map((make) => make(Random.from(kind)));
      const actions = [response.action, ...players.map((player) => player.decide(view, side))];
      expect(actions.map((action) => refusalOf(game, side, action))).toEqual([null, null, null]);
    },
  );
});

describe('the options', () => {
  test('of a crowd of all arms are the parties that trying every subset finds', () => {
    const game = opened(EXTREMES.mixedCrowd(9), 'move');
    const listed = [...legalActions(game, FRENCH)].flatMap((action) =>
      'units' in action ? [action.units.join()] : [],
    );
    const expected = [...subsets(game.play.activation!.units)]
      .slice(1)
      .filter((units) => isLegalStack(game, units))
      .filter((units) => destinations(game, units).length + chargeOptions(game, units).length > 0);
    expect(new Set(listed)).toEqual(new Set(expected.map((units) => ascending(units).join())));
  });

  test('name each number of a reserve’s markers once', () => {
    const battle = EXTREMES.staff(20);
    const game = playTo(newGame(battle, battle.scenarios[0], Random.from('reserves'), null), 'orders');
    const commitments = [...legalActions(game, FRENCH)].flatMap((action) =>
      action.type === 'orders' && action.pair === null && action.specials.length + action.groups.length === 0
        ? [action.reserves.join()]
        : [],
    );
    // Three reserves, each with none, one or both of its markers.
    expect([commitments.length, new Set(commitments).size]).toEqual([27, 27]);
  });

  test.each(Object.keys(EXTREMES))('come one at a time at each prompt of the battle "%s"', (name) => {
    const battle = EXTREMES[name](100);
    const table = Table.start(battle, battle.scenarios[0], seedFrom(name));
    const player = new Brawler(Random.from(name));
    for (const side of [FRENCH, ALLIED] as const) table.act(side, PASS);
    let prompts = 0;
    do {
      const { game } = table.record;
      for (const side of deciders(game)) {
        const options = firstOf(legalActions(table.view(side), side), 5);
        expect(options.length).toBeGreaterThan(0);
        expect(options.filter((action) => refusalOf(game, side, action))).toEqual([]);
      }
    } while (++prompts < 300 && playNext(table, [player, player]));
    expect(prompts).toBeGreaterThan(5);
  });
});
