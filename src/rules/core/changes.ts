import { enemyOf, type Battle, type Scenario } from '../../battle/index.ts';
import type { Change, GameEvent } from './events.ts';
import { place, setFacing, setSquare, setStep } from './position.ts';
import { ELIMINATED, GONE, type Game, type Position } from './state.ts';

/** Applies an event to a position without running any rule. Reports change nothing. */
export function foldEvent(battle: Battle, scenario: Scenario, position: Position, event: GameEvent): void {
  switch (event.type) {
    case 'turn':
      position.turn = event.turn;
      break;
    case 'moved':
      place(battle, position, event.units, event.path[event.path.length - 1], event.facing);
      break;
    case 'faced':
      setFacing(battle, position, event.hex, event.facing);
      break;
    case 'square':
      setSquare(battle, position, event.hex, event.formed);
      break;
    case 'step':
      setStep(battle, position, event.unit, event.step);
      break;
    case 'eliminated':
      setStep(battle, position, event.unit, ELIMINATED);
      break;
    case 'commander':
      position.commander[event.side] = event.path.at(-1) ?? GONE;
      break;
    case 'control':
      scenario.objectives.forEach(({ hex }, objective) => {
        if (hex === event.hex) position.control[objective] = event.side;
      });
      break;
    case 'demoralised':
      position.demoralised[event.formation] = event.demoralised;
      break;
    case 'reserve':
      position.committed[event.formation]++;
      position.reservePoints[enemyOf(battle.formations[event.formation].side)] += event.points;
      break;
    case 'resigned':
      position.resigned = event.side;
      break;
    default:
  }
}

/** The only way that a rule changes the position, so the events always tell the whole story. */
export function change(game: Game, event: Change): void {
  foldEvent(game.battle, game.scenario, game.position, event);
  game.events?.push(event);
}
