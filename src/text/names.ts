import {
  FACING_NAMES,
  hourOf,
  sideNamed,
  type Battle,
  type BattleData,
  type Facing,
  type Hex,
  type Marker,
  type Side,
  type SideName,
  type Unit,
  type Wording,
} from '../battle/index.ts';
import type { Modifier } from '../rules/index.ts';
import type { ArmyName } from './army-name.ts';
import type { Text } from './text.ts';

type Translated = Exclude<Wording, string>;

/** Words of the app's own that are kept outside the catalogues, with their form for a finger. */
export type Instruction = Translated & { readonly touch: Translated };

export function wordingIn(
  { language, touch }: Pick<Text, 'language'> & Partial<Text>,
  wording: Wording | Instruction,
): string {
  if (typeof wording === 'string') return wording;
  return (touch && 'touch' in wording ? wording.touch : wording)[language];
}

/** A side's army in each form that a sentence needs. A draft's data will do, whatever its faults. */
export function describeArmy(text: Text, { sides }: Pick<BattleData, 'sides'>, side: SideName): ArmyName {
  return text.forArmies(sides).armies[sideNamed(side)];
}

/** As a label. `text` must be that of the battle: see `Text.forArmies`. */
export function describeSide({ armies }: Text, side: Side): string {
  return armies[side].name;
}

/** A victory by resignation says so, since the score may tell another story. */
export function describeResult({ t }: Text, result: SideName | 'draw', resigned?: SideName | null): string {
  const victory = t(`app.score.result.${result}`);
  return resigned ? t(`app.home.resigned.${resigned}`, { victory }) : victory;
}

export function describeFacing({ t }: Text, facing: Facing): string {
  return t(`terms.facing.${FACING_NAMES[facing]}`);
}

export function describeHour({ t }: Text, battle: Battle, turn: number): string {
  return t('terms.hour', { hour: hourOf(battle, turn) });
}

export type Joint = 'conjunction' | 'disjunction';

/** As `a, b and c`, or `a, b or c`. */
export function listed({ language }: Text, items: readonly string[], type: Joint = 'conjunction'): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(items);
}

export function describeUnits(text: Text, battle: Battle, units: readonly Unit[]): string {
  return listed(
    text,
    units.map((unit) => battle.units[unit].name),
  );
}

export function describeHexes(text: Text, { grid }: Battle, hexes: readonly Hex[]): string {
  return listed(
    text,
    hexes.map((hex) => grid.name(hex)),
  );
}

/** A hex's number, after the name of the place that is there. */
export function describePlace(text: Text, { grid, data }: Battle, hex: Hex): string {
  const number = grid.name(hex);
  const place = data.map.places.find((each) => each.hex === number);
  return place ? `${wordingIn(text, place.name)} (${number})` : number;
}

export function describeMarker({ t }: Text, battle: Battle, marker: Marker): string {
  const { kind, name } = battle.markers[marker];
  return t(`terms.marker.${kind}`, { name });
}

/** A written number, with a minus sign for its hyphen. */
export function trueMinus(number: string): string {
  return number.replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? trueMinus(String(value)) : `+${value}`;
}

/** As `+1 ratio, −2 terrain`. */
export function describeModifiers({ t }: Text, modifiers: readonly Modifier[]): string {
  return modifiers.map(({ reason, value }) => `${signed(value)} ${t(`terms.modifier.${reason}`)}`).join(', ');
}
