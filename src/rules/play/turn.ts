import { ALLIED, FRENCH, SIDES, type Side } from '../../battle/index.ts';
import { activate } from '../command/activation.ts';
import { formGroups, isOrderedAtStart } from '../command/groups.ts';
import { markersDue } from '../command/markers.ts';
import { lapseOrders } from '../command/orders.ts';
import { change } from '../core/changes.ts';
import { drawMarker } from '../core/dice.ts';
import { ORDERED, ROUTED, UNORDERED, UNSHOWN, WAITING, type Game } from '../core/state.ts';
import { checkDemoralisation } from '../results/rally.ts';
import { runRouted } from '../results/run.ts';
import { pointsOf, winnerOf } from '../results/victory.ts';

/** Lays out a turn's phases (1), and what is public of each unit's status from the start (2.3, 2.4). */
export function beginTurn(game: Game, turn: number): void {
  const { position, play } = game;
  change(game, { type: 'turn', turn });
  play.due = markersDue(game);
  play.groups = formGroups(game);
  play.played = [];
  position.hex.forEach((hex, unit) => {
    if (hex === WAITING || isOrderedAtStart(game, unit)) play.status[unit] = ORDERED;
    else play.status[unit] = position.step[unit] >= ROUTED ? UNORDERED : UNSHOWN;
  });
  play.stack.push(
    { kind: 'endTurn' },
    { kind: 'commander', side: ALLIED },
    { kind: 'commander', side: FRENCH },
    { kind: 'run' },
    { kind: 'draw' },
    { kind: 'initiative' },
    { kind: 'orders' },
  );
}

/** 1.D: the last marker in the cup is shown and not played. */
export function drawNext(game: Game): void {
  if (game.cup.length === 0) return;
  const marker = drawMarker(game);
  if (game.cup.length > 0) {
    game.play.stack.push({ kind: 'draw' });
    activate(game, marker, 'drawn');
    return;
  }
  game.play.played = [...game.play.played, marker];
  game.events?.push({ type: 'marker', how: 'last', marker, activates: null });
}

/** 1.E.1, after which the last turn is scored. */
export function runPhase(game: Game): void {
  for (const side of SIDES) runRouted(game, side);
  if (game.position.turn >= game.scenario.data.lastTurn) endGame(game);
}

function endGame(game: Game): void {
  lapseOrders(game);
  game.play.stack.length = 0;
  game.events?.push({ type: 'over', points: pointsOf(game), winner: winnerOf(game) });
}

export function resign(game: Game, side: Side): void {
  change(game, { type: 'resigned', side });
  game.play.activation = null;
  game.play.attack = null;
  endGame(game);
}

/** 1.E.3 and 1.E.4. */
export function endTurn(game: Game): void {
  checkDemoralisation(game);
  lapseOrders(game);
  game.play.stack.push({ kind: 'turn', turn: game.position.turn + 1 });
}
