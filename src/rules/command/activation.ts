import { CAVALRY, INFANTRY, type Marker, type MarkerInfo, type Unit } from '../../battle/index.ts';
import { hasEnemyWithin, standingUnits } from '../core/counters.ts';
import { reveal } from '../core/dice.ts';
import { ascending } from '../core/lists.ts';
import { mark } from '../core/marks.ts';
import { ACTIVE, WAITING, type Game, type Situation } from '../core/state.ts';
import { formationsOfPair } from './markers.ts';
import { salvoOptions } from './salvo.ts';
import { showStatus } from './status.ts';

/** 5.2: on their turn of arrival, the first of two ordered formations' markers activates the first of them. */
function markerActivated(s: Situation, marker: Marker): Marker {
  const { scenario, position, play } = s;
  for (const [first, second] of scenario.entryOrder) {
    if (marker !== first && marker !== second) continue;
    if (scenario.markerTurns[first][0] !== position.turn || scenario.markerTurns[second][0] !== position.turn)
      continue;
    const before = play.played.filter((other) => other === first || other === second);
    if (before.length === 0) return first;
    if (marker === first && !before.includes(first)) return second;
  }
  return marker;
}

function unitsOfFormations({ scenario, position }: Situation, formations: readonly Marker[]): Unit[] {
  const isPresent = (unit: Unit): boolean =>
    position.hex[unit] >= 0 ||
    (position.hex[unit] === WAITING && scenario.arrivals[unit].turn <= position.turn);
  const units: Unit[] = [];
  for (const formation of formations) {
    for (const unit of scenario.formationUnits[formation]) if (isPresent(unit)) units.push(unit);
  }
  return ascending(units);
}

/** 2.1.2: special markers bring nothing onto the map and never activate routed units. */
function unitsOfSpecial(s: Situation, { side, special }: MarkerInfo): Unit[] {
  return standingUnits(s, side).filter((unit) => {
    const info = s.battle.units[unit];
    if (special?.kind === 'assault') return info.arm === INFANTRY;
    if (special?.kind === 'charge') return info.arm === CAVALRY;
    if (special?.kind !== 'sortie') return false;
    const eligible = info.arm !== CAVALRY && special.nationalities.includes(info.nationality);
    return eligible && hasEnemyWithin(s, s.position.hex[unit], side, special.distance);
  });
}

export function unitsActivatedBy(s: Situation, marker: Marker): Unit[] {
  const info = s.battle.markers[marker];
  if (info.special) return unitsOfSpecial(s, info);
  return unitsOfFormations(s, info.kind === 'division' ? formationsOfPair(s, marker) : info.formations);
}

/** 1.D: starts a marker's activation and lays out its steps. */
export function activate(game: Game, drawn: Marker, how: 'picked' | 'drawn'): void {
  const { battle, play } = game;
  const marker = markerActivated(game, drawn);
  const { side, kind } = battle.markers[marker];
  const units = unitsActivatedBy(game, marker);
  const idle = (kind === 'salvo' ? salvoOptions(game, marker).units : units).length === 0;
  play.played = [...play.played, drawn];
  reveal(game);
  game.events?.push({ type: 'marker', how, marker: drawn, activates: idle ? null : marker });
  if (idle) return;

  const marks = play.status.slice().fill(0);
  play.activation = { marker, side, kind, units, marks, charges: [], charged: [], entries: [] };
  mark(game, units, ACTIVE);
  play.stack.push({ kind: 'rally' });
  if (kind === 'salvo') {
    play.stack.push({ kind: 'salvo', side });
    return;
  }
  play.stack.push({ kind: 'combat', side }, { kind: 'move', side }, { kind: 'fire', side });
  if (kind !== 'assault' && kind !== 'sortie') {
    showStatus(game, units);
    play.stack.push({ kind: 'status', side });
  }
}
