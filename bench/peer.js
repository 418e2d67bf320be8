import { createRequire } from 'node:module';
import process from 'node:process';

// It reads this as it loads, and checks far more outside production.
process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

const UNITS = 75;
const game = {
  setup: () => ({
    units: Array.from({ length: UNITS }, (_, id) => ({ id, hex: id, facing: 0, step: 0, square: false })),
  }),
  moves: {
    move({ G }, unit, hex) {
      G.units[unit].hex = hex;
    },
  },
  // With undo on, it would copy a list that grows with every move.
  disableUndo: true,
};

/** boardgame.io's reducer, making one-field moves with no rule to check. Returns how many. */
export function peerMoves(count) {
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 2 });
  for (let move = 1; move <= count; move++) {
    const payload = { type: 'move', args: [move % UNITS, UNITS + move], playerID: '0' };
    state = reduce(state, { type: 'MAKE_MOVE', payload });
  }
  if (state.G.units[count % UNITS].hex !== UNITS + count) throw new Error('The peer did not make its moves');
  return count;
}
