import { ALLIED, FRENCH, sideNamed, type Marker, type Side } from '../../battle/index.ts';
import { rollDie, addModifier } from '../core/dice.ts';
import type { EventOf, Modifier } from '../core/events.ts';
import type { Game, Situation } from '../core/state.ts';
import { markersOf } from './markers.ts';
import { NO_ORDERS } from './orders.ts';

function rollFor(game: Game, side: Side): NonNullable<EventOf<'initiative'>['rolls']>[Side] {
  const modifiers: Modifier[] = [];
  const roll = rollDie(game, 'firstMarker', side);
  const bonus = game.position.commander[side] >= 0 ? game.battle.commanders[side]!.modifier : 0;
  return { roll, modifiers, total: roll + addModifier(modifiers, 'commander', bonus) };
}

/** 1.B: the side that picks the first marker, or null on a tie. */
export function rollInitiative(game: Game): Side | null {
  const { firstTurn, firstInitiative } = game.scenario.data;
  if (game.position.turn === firstTurn) {
    const winner = sideNamed(firstInitiative);
    game.events?.push({ type: 'initiative', rolls: null, winner });
    return winner;
  }
  const french = rollFor(game, FRENCH);
  const allied = rollFor(game, ALLIED);
  const winner = french.total === allied.total ? null : french.total > allied.total ? FRENCH : ALLIED;
  game.events?.push({ type: 'initiative', rolls: [french, allied], winner });
  return winner;
}

/** 1.B: any of the side's markers for this turn but a special one. */
export function pickOptions(s: Situation, side: Side): Marker[] {
  const { pair } = s.secrets[side] ?? NO_ORDERS;
  return [...new Set(markersOf(s, side, { pair, specials: [] }))];
}
