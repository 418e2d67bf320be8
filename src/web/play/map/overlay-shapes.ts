import { enemyOf, GUNS, SIDES, type Hex, type Marker, type Side, type Unit } from '../../../battle/index.ts';
import {
  groupsOf,
  hasSight,
  hexesOnMap,
  inEnemyFrontZone,
  inEnemyZone,
  isInArc,
  isUnrouted,
  lowest,
  type View,
} from '../../../rules/index.ts';
import { allHexes, type ChainScene, type RegionScene } from '../../board/index.ts';

/** Shades what cannot be seen from a hex (7.3), and marks the field of fire of any guns there (7.1). */
export function sightFrom(view: View, from: Hex): RegionScene[] {
  const { battle, position } = view;
  const seen = new Set(allHexes(view.battle.grid).filter((hex) => hex === from || hasSight(view, from, hex)));
  const guns = [...battle.units.keys()].filter(
    (unit) => position.hex[unit] === from && battle.units[unit].arm === GUNS && isUnrouted(view, unit),
  );
  const covers = (hex: Hex): boolean =>
    hex !== from &&
    guns.some(
      (unit) => battle.grid.distance(from, hex) <= battle.units[unit].range && isInArc(view, unit, hex),
    );
  return [
    { kind: 'unseen', hexes: allHexes(view.battle.grid).filter((hex) => !seen.has(hex)) },
    { kind: 'fieldOfFire', hexes: [...seen].filter(covers) },
  ];
}

/** The zones of control that bear on a side, front zones apart from the rest; with null, everyone's. */
export function zonesAgainst(view: View, side: Side | null): RegionScene[] {
  return (side === null ? SIDES : [side]).flatMap((each): RegionScene[] => {
    const hexes = allHexes(view.battle.grid).filter((hex) => inEnemyZone(view.position, hex, each));
    const front = hexes.filter((hex) => inEnemyFrontZone(view.position, hex, each));
    const flank = hexes.filter((hex) => !front.includes(hex));
    return [
      ...(flank.length > 0 ? [{ kind: 'flankZone', side: enemyOf(each), hexes: flank } as const] : []),
      { kind: 'zone', side: enemyOf(each), hexes: front },
    ];
  });
}

/** How far a commander's orders would reach from a hex. */
export function commandFrom({ battle }: View, side: Side, post: Hex): RegionScene[] {
  const commander = battle.commanders[side];
  if (!commander || post < 0) return [];
  return [{ kind: 'command', side, hexes: [post, ...battle.grid.within(post, commander.range)] }];
}

/**
 * A minimum spanning tree over these units' hexes (Prim's algorithm). The first is linked to itself, so that
 * a lone unit shows.
 */
function linksOf(view: View, units: readonly Unit[]): [Hex, Hex][] {
  const [first, ...loose] = hexesOnMap(view, units);
  if (first === undefined) return [];
  const links: [Hex, Hex][] = [[first, first]];
  while (loose.length > 0) {
    const open = links.flatMap(([, from]) => loose.map((to): [Hex, Hex] => [from, to]));
    const [link] = lowest(open, ([from, to]) => view.battle.grid.distance(from, to));
    links.push(link);
    loose.splice(loose.indexOf(link[1]), 1);
  }
  return links;
}

/** A side's tactical groups this turn (2.3). */
export function groupChains(view: View, side: Side, pair: Marker | null): ChainScene[] {
  return groupsOf(view, side, pair).map(({ units }) => ({ unit: units[0], links: linksOf(view, units) }));
}
