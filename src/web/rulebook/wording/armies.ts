import isEqual from 'fast-deep-equal';
import { sideNamed, type Battle, type Marker, type Profile } from '../../../battle/index.ts';
import { describeProfile, describeSide } from '../../../text/index.ts';
import { listed } from '../../../text/names.ts';
import { withLastFlag, type Figures } from './figures.ts';

/** What the rules and rulings that hold only under some special markers depend on. */
const TRAITS = {
  mustShock: (profile) => profile.mustShock,
  statusFirst: (profile) => profile.statusFirst,
  statusLater: (profile) => !profile.statusFirst,
  reduced: (profile) => profile.movement === 'reduced',
  alwaysReduced: (profile) => profile.movement === 'always-reduced',
  noShock: (profile) => !profile.shock,
  fewStrike: (profile) => profile.strikers < profile.units,
} satisfies Record<string, (profile: Profile) => boolean>;

function traitsOf(profile: Profile): Record<string, boolean> {
  const traits = Object.entries(TRAITS).map(([name, has]) => [name, !profile.salvo && has(profile)] as const);
  return { ...Object.fromEntries(traits), salvo: profile.salvo, nearEnemy: profile.distance !== Infinity };
}

/** A marker's side and profile, with its formations by id, so that it compares with another battle's. */
function effectOf({ markers, markerById }: Battle, id: string): unknown {
  const marker = markers[markerById.get(id) ?? -1] as Battle['markers'][number] | undefined;
  if (!marker) return null;
  const ids = (formations: readonly Marker[] | null): unknown => formations?.map((each) => markers[each].id);
  return [
    marker.side,
    ids(marker.formations),
    { ...marker.profile, formations: ids(marker.profile.formations) },
  ];
}

/** Whether a marker stands for the same units, acting in the same way, as in the standard battle. */
function isStandard(standard: Battle, battle: Battle, id: string): boolean {
  return isEqual(effectOf(standard, id), effectOf(battle, id));
}

/** What the rulebook takes from a battle's commanders and markers. */
export function armyFacts(figures: Figures, standard: Battle, battle: Battle): object {
  const { text } = figures;
  const { data, markers, markerById } = battle;
  const printed = figures.under('printed');
  const specials = data.specialMarkers.map(({ id, name, side, initiative }) => {
    const marker = markerById.get(id)!;
    return {
      name,
      side: describeSide(text, sideNamed(side)),
      initiative: initiative !== undefined && printed.at(`specialMarkers.${id}.initiative`),
      sentence: describeProfile(text, battle, marker),
      tag: printed.tagIfSame(isStandard(standard, battle, id), `specialMarkers.${id}`),
      distanceTag: printed.tag(`specialMarkers.${id}.distance`),
      is: traitsOf(markers[marker].profile),
    };
  });
  const namesWith = (trait: string): string => {
    const names = specials.filter(({ is }) => is[trait]).map(({ name }) => name);
    return listed(text, names, 'disjunction');
  };
  return {
    commanders: data.commanders.map(({ id, name, side }) => ({
      name,
      side: describeSide(text, sideNamed(side)),
      ...figures.tree(`commanders.${id}`),
    })),
    formations: withLastFlag(
      data.formations.map(({ id, name }) => ({
        name,
        initiative: figures.at(`formations.${id}.initiative`),
      })),
    ),
    divisions: data.divisions.map(({ id, name }) => ({
      name,
      members: listed(
        text,
        markers[markerById.get(id)!].formations.map((formation) => markers[formation].name),
      ),
      tag: printed.tagIfSame(isStandard(standard, battle, id), `divisions.${id}`),
      initiative: printed.at(`divisions.${id}.initiative`),
    })),
    specials,
    /** By trait: the names of the special markers that have it. */
    under: Object.fromEntries(
      Object.keys(specials.at(0)?.is ?? {}).map((trait) => [trait, namesWith(trait)]),
    ),
    standardSpecials: standard.data.specialMarkers.every(({ id }) => isStandard(standard, battle, id)),
  };
}
