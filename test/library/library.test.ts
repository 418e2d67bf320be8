import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import {
  BattleError,
  loadBattle,
  openGame,
  SaveError,
  startGame,
  type Action,
  type Game,
} from '../../src/index.ts';

const battle = loadBattle();

/** Takes the first option at each prompt, which passes where it may. */
function playOn(game: Game, until = 99) {
  for (let view = game.view(); view.decision && view.turn < until; view = game.view()) {
    const [side] = view.decision.sides;
    const [action] = game.options(side);
    expect(game.apply(side, action)).toBeNull();
  }
  return game;
}

test('the root export is small', () => {
  expect(Object.keys(library).sort()).toEqual([
    'BattleError',
    'SaveError',
    'computerPlayer',
    'loadBattle',
    'openGame',
    'startGame',
  ]);
});

test('a program plays a game by names, saves it, and plays on from the save to the same end', () => {
  const game = startGame(battle, 'QB1', 'library');
  expect(game.apply('french', { type: 'face', hex: '2512', facing: 'NE' })).toBeNull();
  expect(game.view().units['foy-92e-ligne']).toEqual({
    hex: '2512',
    facing: 'NE',
    step: 'goodOrder',
    square: false,
    status: 'unshown',
  });
  const reopened = openGame(playOn(game, 6).save());
  expect(playOn(reopened).events()).toEqual(playOn(game).events());
  expect(game.view()).toMatchObject({
    turn: 9,
    decision: null,
    winner: 'draw',
    points: { french: 0, allied: 6 },
  });
});

test("a side's orders are in its own view alone", () => {
  const game = startGame(battle, 'QB2');
  const orders = { reserves: [], specials: ['ney'], pair: null, groups: [] };
  game.apply('allied', { type: 'pass' });
  game.apply('french', { type: 'orders', ...orders });
  expect([game.view('french').orders, game.view('allied').orders, game.view().orders]).toEqual([
    orders,
    null,
    null,
  ]);
  expect([...game.options('french')]).toEqual([]);
});

test('a save keeps its seats, and opens from any kind of bytes', () => {
  const seats = { french: 'person', allied: 'marshal' };
  const save = JSON.stringify({ ...JSON.parse(startGame({ data: battle.data }, 'QB1').save()), seats });
  expect(JSON.parse(openGame(new TextEncoder().encode(save).buffer).save()).seats).toEqual(seats);
});

test('bad input is refused with its cause, and changes nothing', () => {
  const game = startGame(battle, 'QB1');
  const before = game.save();
  expect(game.apply('french', { type: 'face', hex: '9999', facing: 'N' })).toEqual({
    reason: 'malformed',
    rule: null,
  });
  expect(game.apply('french', null as unknown as Action)).toEqual({ reason: 'malformed', rule: null });
  expect(game.apply('french', { type: 'face', hex: '1813', facing: 'N' })).toEqual({
    reason: 'notYourStack',
    rule: '1',
  });
  expect(() => game.apply('prussian' as 'french', { type: 'pass' })).toThrow('not "prussian"');
  expect(game.save()).toBe(before);
  expect(() => startGame(battle, 'QB3')).toThrow('no scenario "QB3"');
  expect(() => loadBattle({})).toThrow(BattleError);
  expect(() => openGame('')).toThrow(SaveError);
});
