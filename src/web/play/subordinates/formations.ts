import type { Marker, Side } from '../../../battle/index.ts';
import { GONE, type Situation } from '../../../rules/index.ts';

/** A side's formations that are on the map, then those still to arrive, with the turn on which each is due. */
export function formationsToCommand(s: Situation, side: Side): { formation: Marker; due: number }[] {
  const { battle, scenario, position } = s;
  const formations = scenario.formationUnits.flatMap((all, formation) => {
    const units = all.filter((unit) => position.hex[unit] !== GONE);
    const due = Math.min(...units.map((unit) => scenario.arrivals[unit].turn));
    const isThere = units.some((unit) => position.hex[unit] >= 0);
    return battle.formations[formation].side === side && (isThere || due <= scenario.data.lastTurn)
      ? { formation, due: isThere ? 0 : due }
      : [];
  });
  return formations.sort((a, b) => a.due - b.due);
}
