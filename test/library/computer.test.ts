import { expect, test } from 'vitest';
import { computerPlayer, loadBattle, openGame, startGame, type Game, type Side } from '../../src/index.ts';

const battle = loadBattle();
const decider = (game: Game) => game.view().decision!.sides[0];

function playTo(game: Game, stops: () => boolean, decide: (side: Side) => Parameters<Game['apply']>[1]) {
  while (game.view().decision && !stops()) {
    const side = decider(game);
    expect(game.apply(side, decide(side))).toBeNull();
  }
  return game;
}

function veteransToTurnFive(seed: string) {
  const game = startGame(battle, 'QB1', 'dice');
  const player = computerPlayer('veteran', { seed, effort: 0.01 });
  const stops = () => game.view().turn === 5;
  return playTo(game, stops, (side) => player.decide(game, side)).events();
}

test('a seed fixes its choices, and another changes them', () => {
  const events = veteransToTurnFive('one');
  expect(veteransToTurnFive('one')).toEqual(events);
  expect(veteransToTurnFive('two')).not.toEqual(events);
});

test('it needs nothing of a game but its own side’s view', () => {
  const game = startGame(battle, 'QB2', 'dice');
  const player = computerPlayer('recruit');
  const blinkered = (side: Side) =>
    ({ view: (asked) => (expect(asked).toBe(side), game.view(asked)) }) as Game;
  const never = () => false;
  playTo(game, never, (side) => player.decide(blinkered(side), side));
  expect(openGame(game.save()).view().winner).not.toBeNull();
});

test('asked twice, or about two games in turn, it plays each as it would alone', () => {
  const [alone, twice, other] = ['dice', 'dice', 'other'].map((seed) => startGame(battle, 'QB1', seed));
  const [single, shared] = [
    computerPlayer('recruit', { seed: 'one' }),
    computerPlayer('recruit', { seed: 'one' }),
  ];
  const isDone = (game: Game) => () => game.view().turn === 5;
  playTo(alone, isDone(alone), (side) => single.decide(alone, side));
  playTo(twice, isDone(twice), (side) => {
    shared.decide(twice, side);
    other.apply(decider(other), shared.decide(other, decider(other)));
    return shared.decide(twice, side);
  });
  expect(twice.events()).toEqual(alone.events());
});

test('a new player goes on from a save as the last would have, even part-way through a movement step', () => {
  const newPlayer = () => computerPlayer('captain', { seed: 'kept', effort: 0.2 });
  const [game, player] = [startGame(battle, 'QB1', 'dice'), newPlayer()];
  const isMidMove = () =>
    game.view().turn === 4 && game.events().at(-1)!.type === 'moved' && game.view().decision!.kind === 'move';
  playTo(game, isMidMove, (side) => player.decide(game, side));
  const [reopened, other] = [openGame(game.save()), newPlayer()];
  playTo(
    game,
    () => game.view().turn === 6,
    (side) => player.decide(game, side),
  );
  playTo(
    reopened,
    () => reopened.view().turn === 6,
    (side) => other.decide(reopened, side),
  );
  expect(reopened.events()).toEqual(game.events());
});

test('when another move is played than the one it gave, it answers as a new player would', () => {
  const newPlayer = () => computerPlayer('recruit', { seed: 'kept' });
  const [game, player] = [startGame(battle, 'QB1', 'dice'), newPlayer()];
  let ignored = 0;
  playTo(
    game,
    () => game.view().turn === 6,
    (side) => {
      const action = player.decide(game, side);
      if (action.type !== 'move') return action;
      const other = { ...action, facing: action.facing === 'N' ? 'S' : 'N' } as const;
      if (ignored === 20 || game.apply(side, other)) return action;
      ignored++;
      expect(player.decide(game, side)).toEqual(newPlayer().decide(game, side));
      return player.decide(game, side);
    },
  );
  expect(ignored).toBe(20);
});

test('a view stays plain data', () => {
  const view = startGame(battle, 'QB1').view('french');
  expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
});

test('a wrong level, effort, side or game is named', () => {
  const game = startGame(battle, 'QB1');
  const player = computerPlayer('recruit');
  expect(() => computerPlayer('toString' as never)).toThrow(
    /cadet, recruit, captain, veteran, marshal, not "toString"/,
  );
  for (const effort of [0, NaN, 11, '1' as never])
    expect(() => computerPlayer('veteran', { effort })).toThrow(/above 0 and at most 10/);
  expect(() => computerPlayer('veteran', { effort: '0.5' as never })).toThrow('not "0.5"');
  expect(() => computerPlayer('veteran', { seed: {} as never })).toThrow(
    'A seed is text or a number, not {}',
  );
  expect(() => computerPlayer('veteran', 'abc' as never)).toThrow(/options are an object.*not "abc"/);
  expect(() => player.decide(game, 'allied')).toThrow(/"allied" has nothing to decide/);
  expect(() => player.decide(game, 'prussian' as never)).toThrow(/not "prussian"/);
  const copy = { ...game, view: () => structuredClone(game.view()) };
  expect(() => player.decide(copy, 'french')).toThrow(/startGame or openGame/);
});
