import type { Marker, MarkerInfo, Unit } from '../../battle/index.ts';
import { reveal } from '../core/dice.ts';
import { ascending } from '../core/lists.ts';
import { mark } from '../core/marks.ts';
import { ACTIVE, WAITING, type Game, type Situation } from '../core/state.ts';
import { whyUnfit } from '../shock/declare.ts';
import { formationsOfPair } from './markers.ts';
import { unitsInProfile } from './profile.ts';
import { salvoOptions } from './salvo.ts';
import { showStatus } from './status.ts';

/**
 * 5.2: the marker that a drawn one acts as. Where two formations must enter in order, whichever of their markers comes
 * first on their turn of arrival activates the first formation.
 */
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

function unitsOfSpecial(s: Situation, info: MarkerInfo): Unit[] {
  const { salvo, mustShock } = info.profile;
  return salvo ? [] : unitsInProfile(s, info).filter((unit) => !mustShock || !whyUnfit(s, unit));
}

export function unitsActivatedBy(s: Situation, marker: Marker): Unit[] {
  const info = s.battle.markers[marker];
  if (info.kind === 'special') return unitsOfSpecial(s, info);
  return unitsOfFormations(s, info.kind === 'division' ? formationsOfPair(s, marker) : info.formations);
}

/** 1.D: starts a marker's activation and lays out its steps. */
export function activate(game: Game, drawn: Marker, how: 'picked' | 'drawn'): void {
  const { battle, play } = game;
  const marker = markerActivated(game, drawn);
  const { side, profile } = battle.markers[marker];
  const units = unitsActivatedBy(game, marker);
  const idle = (profile.salvo ? salvoOptions(game, marker).units : units).length === 0;
  play.played = [...play.played, drawn];
  reveal(game);
  game.events?.push({ type: 'marker', how, marker: drawn, activates: idle ? null : marker });
  if (idle) return;

  const marks = play.status.slice().fill(0);
  const origins = battle.rules.cavalryMustCharge ? units.map((unit) => game.position.hex[unit]) : [];
  play.activation = { marker, side, units, origins, marks, charges: [], charged: [], entries: [] };
  mark(game, units, ACTIVE);
  play.stack.push({ kind: 'rally' });
  if (profile.salvo) {
    play.stack.push({ kind: 'salvo', side });
    return;
  }
  play.stack.push({ kind: 'combat', side }, { kind: 'move', side }, { kind: 'fire', side });
  if (profile.statusFirst) {
    showStatus(game, units);
    play.stack.push({ kind: 'status', side });
  }
}
