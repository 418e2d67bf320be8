import {
  ARM_NAMES,
  CAVALRY,
  GUNS,
  type Arm,
  type Battle,
  type Marker,
  type Profile,
} from '../battle/index.ts';
import type { profile as english } from './en/profile.ts';
import { listed, signed, type Joint } from './names.ts';
import type { Text } from './text.ts';

type Nationality = keyof typeof english.nationality;

/** A nationality as the adjective of "units". */
export function describeNationality({ t, catalogue }: Text, id: string): string {
  return Object.hasOwn(catalogue.profile.nationality, id)
    ? t(`profile.nationality.${id as Nationality}`)
    : t('profile.otherNationality', { id });
}

/** Guns cannot shock, so none acts where all must. */
function armsOf({ arms, mustShock, salvo }: Profile): Arm[] {
  return [...new Set(arms)].filter((arm) => salvo || !mustShock || arm !== GUNS);
}

/** As `British infantry units next to an enemy`. */
function describeGroup(text: Text, battle: Battle, profile: Profile, joint: Joint): string {
  const { t } = text;
  const { nationalities, formations, distance } = profile;
  const arms = armsOf(profile).map((arm) => t(`profile.arm.${ARM_NAMES[arm]}`));
  const nations = (nationalities ?? []).map((id) => describeNationality(text, id));
  const names = (formations ?? []).map((formation) => battle.formations[formation].name);
  const group = t('profile.group', {
    nationalities: listed(text, nations, joint),
    arms: arms.length === ARM_NAMES.length ? '' : listed(text, arms, joint),
    formations: formations
      ? t('profile.formations', { count: names.length, names: listed(text, names) })
      : '',
    distance: distance === Infinity ? '' : t('profile.distance', { count: distance }),
  });
  return group.replace(/ +/g, ' ').trim();
}

function describeSalvo(text: Text, battle: Battle, profile: Profile): string {
  const { units: count, modifier } = profile;
  const group = describeGroup(text, battle, profile, 'disjunction');
  const sentence = text.t('profile.salvo.some', { count, group });
  return modifier === 0
    ? sentence
    : text.t('profile.salvo.modified', { sentence, modifier: signed(modifier) });
}

/** The attacks that a profile allows and that its arms can make. A compulsory shock is worded apart. */
function attacksOf(profile: Profile): ('fire' | 'charge' | 'shock')[] {
  const arms = armsOf(profile);
  const allowed = {
    fire: profile.fire && arms.includes(GUNS),
    charge: profile.charge && arms.includes(CAVALRY) && profile.movement !== 'none',
    shock: profile.shock && !profile.mustShock && arms.some((arm) => arm !== GUNS),
  };
  return (['fire', 'charge', 'shock'] as const).filter((attack) => allowed[attack]);
}

function describeActivation(text: Text, battle: Battle, profile: Profile): string {
  const { t } = text;
  const { units, strikers, movement, mustShock } = profile;
  const isAll = units === Infinity;
  const group = describeGroup(text, battle, profile, isAll ? 'conjunction' : 'disjunction');
  const who = isAll ? t('profile.all', { group }) : t('profile.some', { count: units, group });
  // Any plural count gives "all" its verbs.
  const count = isAll ? 2 : units;
  const attacks = attacksOf(profile).map((attack) => t(`profile.act.${attack}`));
  const fewStrike = strikers < units && attacks.length > 0;
  const moves =
    movement === 'none' ? [] : [t(`profile.act.${movement === 'usual' ? 'move' : 'reducedMove'}`)];
  const acts = fewStrike ? moves : [...moves, ...attacks];

  let sentence = t(acts.length > 0 ? 'profile.may' : 'profile.stay', {
    count,
    who,
    acts: listed(text, acts),
  });
  if (acts.length > 0 && moves.length === 0) sentence = t('profile.inPlace', { sentence });
  if (mustShock) return t('profile.mustShock', { count, sentence });
  if (!fewStrike) return sentence;
  return t('profile.strikers', { count: strikers, sentence, acts: listed(text, attacks, 'disjunction') });
}

/** Who acts under a special marker, and what they may and must do: one sentence, without its full stop. */
export function describeProfile(text: Text, battle: Battle, marker: Marker): string {
  const { profile } = battle.markers[marker];
  return (profile.salvo ? describeSalvo : describeActivation)(text, battle, profile);
}
