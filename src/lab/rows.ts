import Papa from 'papaparse';
import { measuresOf } from './comparison.ts';
import type { Observation } from './observation.ts';
import type { GameOutcome, Match } from './simulation.ts';

/** A game's line of CSV, after the header if it is the first. No cell is one that a spreadsheet would run. */
export function csvRow(match: Match, index: number, game: GameOutcome, observation: Observation): string {
  const { margin, frenchLosses, alliedLosses } = measuresOf(game, observation);
  const { incidents } = observation;
  const control = Object.entries(game.control).toSorted(([a], [b]) => Number(a) - Number(b));
  const row = {
    game: index + 1,
    seed: game.seed,
    scenario: match.scenario,
    french: match.french,
    allied: match.allied,
    winner: game.winner,
    margin,
    french_points: game.points.french,
    allied_points: game.points.allied,
    french_eliminated: game.eliminated.french,
    allied_eliminated: game.eliminated.allied,
    french_losses: Number(frenchLosses.toFixed(4)),
    allied_losses: Number(alliedLosses.toFixed(4)),
    ...Object.fromEntries(control.map(([hex, side]) => [`control_${hex}`, side])),
    shocks: observation.shocks.all,
    shocks_in_front: observation.shocks.inFront,
    actions: game.actions,
    charges: incidents.charges,
    cavalry_shocks: incidents.cavalryShocks,
    squares: incidents.squares,
    forced_marches: incidents.forcedMarches,
    no_recoil: incidents.noRecoil,
  };
  // Papa's own pattern lets through a formula with a line break in it.
  return `${Papa.unparse([row], { header: index === 0, newline: '\n', escapeFormulae: /^[=+\-@\t\r]/ })}\n`;
}
