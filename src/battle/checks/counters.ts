import { armOf } from '../armies.ts';
import type { Path } from '../faults.ts';
import type { BattleData } from '../schema/battle.ts';
import { COMMANDER, type Mover, type SideName } from '../vocabulary.ts';
import type { Findings } from './findings.ts';
import { placementsIn, type Placement } from './located.ts';

export interface ListedCounter {
  readonly id: string;
  readonly side: SideName;
  readonly mover: Mover;
  /** Null if it is malformed. */
  readonly movement: number | null;
  /** Null for a commander. */
  readonly formation: string | null;
  readonly path: Path;
}

/** The counters whose side and arm are known. */
export function countersOf(findings: Findings, data: BattleData): Map<string, ListedCounter> {
  const sides = new Map(
    data.formations.map(({ id, side }, i) => [id, findings.isSound('formations', i, 'side') && side]),
  );
  const counters = new Map<string, ListedCounter>();
  const add = (counter: ListedCounter, ...fields: string[]): void => {
    if (!counters.has(counter.id) && fields.every((field) => findings.isSound(...counter.path, field)))
      counters.set(counter.id, counter);
  };
  data.units.forEach(({ id, type, formation, goodOrder }, i) => {
    const side = sides.get(formation);
    const movement = findings.isSound('units', i, 'goodOrder', 'movement') ? goodOrder.movement : null;
    if (side)
      add(
        { id, side, mover: armOf(type), movement, formation, path: ['units', i] },
        'id',
        'type',
        'formation',
      );
  });
  data.commanders.forEach(({ id, side, movement }, i) => {
    add(
      { id, side, mover: COMMANDER, movement, formation: null, path: ['commanders', i] },
      'id',
      'side',
      'movement',
    );
  });
  return counters;
}

export interface PlacedCounter extends Placement {
  readonly counter: ListedCounter;
}

/** The counters that a scenario sets up or brings on, each once. Unknown ids are skipped. */
export function placedCountersOf(
  counters: ReadonlyMap<string, ListedCounter>,
  data: BattleData,
  index: number,
): PlacedCounter[] {
  const placed = new Map<string, PlacedCounter>();
  for (const placement of placementsIn(data.scenarios[index], ['scenarios', index])) {
    const counter = counters.get(placement.id);
    if (counter && !placed.has(counter.id)) placed.set(counter.id, { ...placement, counter });
  }
  return [...placed.values()];
}
