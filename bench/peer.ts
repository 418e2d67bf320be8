import { createRequire } from 'node:module';
import { resolve } from 'node:path';

interface Board {
  readonly units: { hex: number }[];
}
interface State {
  readonly G: Board;
}

/** The little that is used of boardgame.io, which is not installed when the project is type-checked. */
interface Peer {
  readonly CreateGameReducer: (setting: { game: object }) => (state: State, action: object) => State;
  readonly InitializeGame: (setting: { game: object; numPlayers: number }) => State;
}

function loadPeer(): Peer {
  // It reads this as it loads, and checks far more outside production.
  process.env.NODE_ENV = 'production';
  try {
    return createRequire(resolve('bench/package.json'))('boardgame.io/internal') as Peer;
  } catch (cause) {
    throw new Error('The peer is not installed: run `npm ci` in bench/.', { cause });
  }
}

const UNITS = 75;
const game = {
  setup: () => ({
    units: Array.from({ length: UNITS }, (_, id) => ({ id, hex: id, facing: 0, step: 0, square: false })),
  }),
  moves: {
    move({ G }: State, unit: number, hex: number): void {
      G.units[unit].hex = hex;
    },
  },
  // With undo on, it would copy a list that grows with every move.
  disableUndo: true,
};

/** boardgame.io's reducer, making one-field moves with no rule to check. Returns how many. */
export function peerMoves(count: number): number {
  const { CreateGameReducer, InitializeGame } = loadPeer();
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 2 });
  for (let move = 1; move <= count; move++) {
    const payload = { type: 'move', args: [move % UNITS, UNITS + move], playerID: '0' };
    state = reduce(state, { type: 'MAKE_MOVE', payload });
  }
  if (state.G.units[count % UNITS].hex !== UNITS + count) throw new Error('The peer did not make its moves');
  return count;
}
