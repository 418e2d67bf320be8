import type { BattleData } from '../schema/battle.ts';
import type { ListedCounter, PlacedCounter } from './counters.ts';
import type { Findings } from './findings.ts';

/**
 * Whether each counter has a way onto the map. A scenario may leave out part of a formation or end before a
 * reinforcement is due, which earns a warning; a unit that no scenario brings on is a fault.
 */
export function checkPresence(
  findings: Findings,
  data: BattleData,
  counters: ReadonlyMap<string, ListedCounter>,
  placedByScenario: readonly (readonly PlacedCounter[])[],
): void {
  const fields = ['setup', 'arrivals', 'markersFromTurn', 'lastTurn'];
  const isSound = data.scenarios.every((_, i) =>
    fields.every((field) => findings.isSound('scenarios', i, field)),
  );
  if (!isSound || findings.isLost('scenarios')) return;

  const inTime = placedByScenario.map((placed, i) =>
    placed.filter(({ turn }) => turn <= data.scenarios[i].lastTurn),
  );
  const everOn = new Set(inTime.flat().map(({ id }) => id));
  const everListed = new Set(placedByScenario.flat().map(({ id }) => id));
  const everUsed = new Set(placedByScenario.flat().map(({ counter }) => counter.formation));
  // A mistyped id has its own fault, which says what was meant.
  const meant = new Set(findings.faults.map(({ suggestion }) => suggestion));

  data.scenarios.forEach(({ markersFromTurn, lastTurn, arrivals }, i) => {
    const at = ['scenarios', i];
    const listed = new Set(placedByScenario[i].map(({ id }) => id));
    const present = new Set(inTime[i].map(({ counter }) => counter.formation));
    for (const id of Object.keys(markersFromTurn)) everUsed.add(id);
    arrivals.forEach(({ turn, counters: ids }, arrival) => {
      const severity = ids.every((id) => everOn.has(id) || !counters.has(id)) ? 'warning' : 'spoils';
      if (turn > lastTurn)
        findings.report(
          [...at, 'arrivals', arrival, 'turn'],
          'arrivesLate',
          { turn, lastTurn },
          { severity },
        );
    });
    for (const formation of present) {
      if (formation === null || meant.has(formation)) continue;
      const turns = Object.hasOwn(markersFromTurn, formation) ? markersFromTurn[formation] : [];
      if (Math.min(...turns) > lastTurn)
        findings.report(
          [...at, 'markersFromTurn', formation],
          'noMarkers',
          { id: formation },
          { severity: 'spoils' },
        );
    }
    for (const { id, formation } of counters.values()) {
      const isExpected =
        formation !== null && (present.has(formation) || Object.hasOwn(markersFromTurn, formation));
      if (isExpected && everListed.has(id) && !listed.has(id) && !meant.has(id))
        findings.list(at, 'leftOut', { id }, { severity: 'warning' });
    }
  });

  for (const { id, formation, path } of counters.values()) {
    if (everListed.has(id) || meant.has(id) || (formation !== null && !everUsed.has(formation))) continue;
    findings.report(
      [...path, 'id'],
      'neverEnters',
      { id },
      { severity: formation === null ? 'warning' : 'spoils' },
    );
  }
  const withUnits = new Set([...counters.values()].map(({ formation }) => formation));
  data.formations.forEach(({ id }, i) => {
    if (withUnits.has(id) && !everUsed.has(id))
      findings.report(['formations', i, 'id'], 'unusedFormation', { id }, { severity: 'warning' });
  });
}
