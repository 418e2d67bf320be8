import type { MarkerPlans } from '../ai/index.ts';
import type { Battle, Marker, Scenario } from '../battle/index.ts';
import { countOf, formationsOfPair, newGame, orderOptions, Random, usesLeft } from '../rules/index.ts';

/** The markers that a side chooses whether to put in: reserves, division pairs and special markers. */
export function optionalMarkers({ markers }: Battle, scenario: Scenario): Marker[] {
  return [...markers.keys()].filter(
    (marker) =>
      markers[marker].kind === 'division' ||
      scenario.reservePrices[marker] ||
      scenario.specials.some((special) => special.marker === marker),
  );
}

/**
 * The first turn of a plan that the scenario rules out, whatever happens in play. Left in, it would be passed over,
 * and the games would answer another question than the one asked.
 */
export function impossibleTurn(
  battle: Battle,
  scenario: Scenario,
  plans: MarkerPlans,
  id: string,
): number | undefined {
  const marker = battle.markerById.get(id)!;
  const { kind, side } = battle.markers[marker];
  const game = newGame(battle, scenario, Random.from(id), null);
  const turns = plans[id].toSorted((a, b) => a - b);
  const pairsOn = (turn: number): number =>
    battle.markers
      .filter((other) => other.kind === 'division' && other.side === side && Object.hasOwn(plans, other.id))
      .reduce((sum, other) => sum + countOf(plans[other.id], turn), 0);
  return turns.find((turn, earlier) => {
    if (turn < scenario.data.firstTurn || turn > scenario.data.lastTurn) return true;
    game.position.turn = turn;
    if (kind === 'division') return formationsOfPair(game, marker).length === 0 || pairsOn(turn) > 1;
    const { reserves, specials } = orderOptions(game, side);
    if (kind === 'formation') return countOf(reserves, marker) <= earlier;
    return !specials.includes(marker) || usesLeft(game, marker) <= earlier || countOf(turns, turn) > 1;
  });
}
