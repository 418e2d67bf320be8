import {
  SIDES,
  type Battle,
  type Hex,
  type Marker,
  type Scenario,
  type Side,
  type Unit,
} from '../../../battle/index.ts';
import { WAITING, type Situation } from '../../../rules/index.ts';

/** The units of one formation that come by one hex on one turn, or a commander. */
export interface Reinforcement {
  readonly side: Side;
  readonly name: string;
  readonly turn: number;
  readonly hex: Hex;
  /** Null for a commander. */
  readonly formation: Marker | null;
  readonly units: readonly Unit[];
  readonly isReserve: boolean;
}

/** All that the scenario brings on before its end, the earliest first. */
export function reinforcementsOf(battle: Battle, scenario: Scenario): Reinforcement[] {
  const { firstTurn, lastTurn } = scenario.data;
  const reinforcements = new Map<string, Reinforcement>();
  const add = (reinforcement: Reinforcement): void => {
    if (reinforcement.turn === 0 || reinforcement.turn > lastTurn) return;
    const turn = Math.max(reinforcement.turn, firstTurn);
    const key = [reinforcement.side, reinforcement.formation, turn, reinforcement.hex].join();
    reinforcements.set(key, {
      ...reinforcement,
      turn,
      units: [...(reinforcements.get(key)?.units ?? []), ...reinforcement.units],
    });
  };
  for (const side of SIDES) {
    const name = battle.commanders[side]?.name;
    if (name)
      add({ side, name, ...scenario.commanderArrivals[side], formation: null, units: [], isReserve: false });
  }
  // As the scenario lists them, which is their order of march.
  for (const id of scenario.data.arrivals.flatMap(({ counters }) => counters)) {
    const unit = battle.unitById.get(id);
    if (unit === undefined) continue;
    const { side, formation } = battle.units[unit];
    const { name } = battle.formations[formation];
    const isReserve = scenario.reservePrices[formation] !== null;
    add({ side, name, ...scenario.arrivals[unit], formation, units: [unit], isReserve });
  }
  return [...reinforcements.values()].sort((a, b) => a.turn - b.turn);
}

/** The entry hexes, in the order of their letters on the sketch. */
export function entryHexesOf(reinforcements: readonly Reinforcement[]): Hex[] {
  return [...new Set(reinforcements.map(({ hex }) => hex))];
}

export interface ArrivalNotice {
  readonly reinforcement: Reinforcement;
  /** A commander enters only as the turn ends (2.5), and a reserve only once it is committed (2.2.1). */
  readonly kind: 'troops' | 'commander' | 'reserve' | 'committed';
}

/** Who is due this turn, and any reserve that is committed and has yet to come on. It reads only what is public. */
export function arrivalNoticesOf({ battle, scenario, position }: Situation): ArrivalNotice[] {
  return reinforcementsOf(battle, scenario).flatMap((reinforcement): ArrivalNotice[] => {
    const { turn, formation, units, isReserve } = reinforcement;
    if (isReserve && position.committed[formation!] > 0) {
      const isAwaited = turn <= position.turn && units.some((unit) => position.hex[unit] === WAITING);
      return isAwaited ? [{ reinforcement, kind: 'committed' }] : [];
    }
    const kind = formation === null ? 'commander' : isReserve ? 'reserve' : 'troops';
    return turn === position.turn ? [{ reinforcement, kind }] : [];
  });
}
