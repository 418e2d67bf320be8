import { RandomPlayer } from '../../src/ai/index.ts';
import type { Hex, Side } from '../../src/battle/index.ts';
import {
  decisionOf,
  destinations,
  legalActions,
  lowest,
  moveFacings,
  movers,
  orderOptions,
  PASS,
  Random,
  refusalOf,
  WAITING,
  type Action,
  type Situation,
} from '../../src/rules/index.ts';
import type { Table } from '../../src/table/index.ts';
import { nextView, tableFor } from '../../test/browser/support/mirror.ts';

/** Hexes between the armies. */
const RESPECT = 3;
const FEWEST_MOVERS = 4;
const FEWEST_DESTINATIONS = 6;

/** Brings everything on, marches it toward the middle of the map, and never fights. */
class Parader extends RandomPlayer {
  override decide(view: Situation, side: Side): Action {
    const { kind } = decisionOf(view)!;
    if (kind === 'orders')
      return {
        ...super.decide(view, side),
        reserves: orderOptions(view, side).reserves,
        specials: [],
      } as Action;
    const march = kind === 'move' ? this.march(view, side) : null;
    if (march) return march;
    return kind === 'commander' || refusalOf(view, side, PASS)
      ? legalActions(view, side).next().value!
      : PASS;
  }

  private march(view: Situation, side: Side): Action | null {
    const { battle, position } = view;
    const { grid } = battle;
    const middle = grid.at(grid.rows >> 1, grid.columns >> 1);
    const enemies = position.hex.filter((hex, unit) => hex >= 0 && battle.units[unit].side !== side);
    const isSafe = (hex: Hex): boolean => enemies.every((enemy) => grid.distance(hex, enemy) >= RESPECT);
    for (const unit of movers(view)) {
      const [to] = lowest(destinations(view, [unit]).filter(isSafe), (hex) => grid.distance(hex, middle));
      if (to !== undefined)
        return { type: 'move', units: [unit], to, facing: moveFacings(view, [unit], to)[0] };
    }
    return null;
  }
}

/** Whether a click on any unit that may move has hexes to light. It takes the unit's whole stack. */
function hasRoom(view: Situation): boolean {
  const { hex } = view.position;
  const units = movers(view);
  const stacks = units.map((unit) => units.filter((other) => hex[other] === hex[unit]));
  return (
    units.length >= FEWEST_MOVERS &&
    stacks.every((stack) => destinations(view, stack).length >= FEWEST_DESTINATIONS)
  );
}

/** QB1 on its last turn, with every counter on the map and a formation about to move. */
export function crowdedGame(): Table {
  const table = tableFor('QB1', 'budget');
  const player = new Parader(Random.from('budget'));
  for (let view = nextView(table); view.side !== null; view = nextView(table)) {
    const { position, scenario } = view;
    const allThere = position.hex.every((hex) => hex >= 0) && !position.commander.includes(WAITING);
    const moving = decisionOf(view)!.kind === 'move';
    if (position.turn === scenario.data.lastTurn && allThere && moving && hasRoom(view)) return table;
    const refusal = table.act(view.side, player.decide(view, view.side));
    if (refusal) throw new Error(`The parade was refused: ${refusal.reason}`);
  }
  throw new Error('The game ended before a formation had room to move with every counter on the map');
}
