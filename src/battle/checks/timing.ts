import type { BattleData } from '../schema/battle.ts';
import type { PlacedCounter } from './counters.ts';
import type { Findings } from './findings.ts';

const WARNING = { severity: 'warning' } as const;

/** By formation: the first turn on which one of its units is set up or due. */
function turnsThere(placed: readonly PlacedCounter[], firstTurn: number): Map<string, number> {
  const turns = new Map<string, number>();
  for (const { counter, turn } of placed) {
    if (counter.formation === null) continue;
    const earliest = Math.min(turn, turns.get(counter.formation) ?? Infinity);
    turns.set(counter.formation, Math.max(earliest, firstTurn));
  }
  return turns;
}

/**
 * Whether a scenario's markers keep up with its units. A formation's own markers decide: a reserve is committed,
 * and a division's pair offered, only once they are due (2.1.3, 2.2.1).
 */
export function checkTiming(
  findings: Findings,
  data: BattleData,
  scenario: number,
  placed: readonly PlacedCounter[],
): void {
  const at = ['scenarios', scenario];
  const fields = ['setup', 'arrivals', 'markersFromTurn', 'firstTurn', 'lastTurn'];
  if (!fields.every((field) => findings.isSound(...at, field))) return;
  const { firstTurn, lastTurn, markersFromTurn } = data.scenarios[scenario];

  let firstAction = Infinity;
  for (const [id, turn] of turnsThere(placed, firstTurn)) {
    const markers = Object.hasOwn(markersFromTurn, id) ? markersFromTurn[id] : [];
    const markerTurn = Math.min(...markers);
    // With no marker before the end, the formation has a graver fault.
    if (markerTurn > lastTurn) continue;
    firstAction = Math.min(firstAction, Math.max(turn, markerTurn));
    if (turn < markerTurn)
      findings.report([...at, 'markersFromTurn', id], 'beforeMarkers', { id, turn, markerTurn }, WARNING);
  }
  if (firstAction > firstTurn && firstAction <= lastTurn)
    findings.report([...at, 'firstTurn'], 'idleTurns', { firstTurn, turn: firstAction }, WARNING);
}
