import { armOf } from '../armies.ts';
import type { Path } from '../faults.ts';
import { leftoversOf, NEEDED_BY, spelledOut, type SpelledOut } from '../profile.ts';
import type { SpecialMarkerData } from '../schema/armies.ts';
import type { BattleData } from '../schema/battle.ts';
import { ARM_NAMES } from '../vocabulary.ts';
import type { Findings } from './findings.ts';
import { itemsIn } from './located.ts';
import type { Validator } from './validator.ts';

const WARNING = { severity: 'warning' } as const;

/** A salvo's decision lists every combination of targets, so their number is capped. */
const MOST_SALVO_TARGETS = 4;

/** The fields of a profile that have no effect in a salvo. */
// prettier-ignore
const OF_ACTIVATIONS = [
  'initiative', 'statusFirst', 'movement', 'fire', 'shock', 'charge', 'strikers', 'mustShock',
] as const;

/** What keeps a special marker from being loaded. */
export function validateMarker(validator: Validator, marker: SpecialMarkerData, at: Path): void {
  const { findings } = validator;
  const { kind, nationalities = [], formations = [], units } = marker;
  validator.known('unknownNationality', itemsIn(nationalities, [...at, 'nationalities']));
  validator.known('unknownFormation', itemsIn(formations, [...at, 'formations']));
  if (!findings.isSound(...at, 'kind')) return;
  for (const field of kind ? NEEDED_BY[kind] : []) {
    const isGiven = marker[field] !== undefined || (field === 'nationalities' && formations.length > 0);
    if (!isGiven) findings.report([...at, field], 'kindNeeds', { kind: kind! });
  }
  const isNamed =
    kind !== undefined && units === undefined && NEEDED_BY[kind].some((each) => each === 'units');
  if (spelledOut(marker).salvo && !isNamed && (units ?? Infinity) > MOST_SALVO_TARGETS)
    findings.report([...at, 'units'], 'salvoUnits', { most: MOST_SALVO_TARGETS });
}

function checkWhoActs(findings: Findings, data: BattleData, profile: SpelledOut, at: Path): void {
  const { side, arms, nationalities, formations } = profile;
  const named = new Set(
    data.formations
      .filter((formation) => formation.side === side)
      .filter(({ nationality }) => nationalities?.includes(nationality) ?? true)
      .map(({ id }) => id)
      .filter((id) => formations?.includes(id) ?? true),
  );
  const known = new Set(data.formations.flatMap(({ id, nationality }) => [id, nationality]));
  if ([...(nationalities ?? []), ...(formations ?? [])].some((id) => !known.has(id))) return;
  const acting = new Set(
    data.units
      .filter(({ formation, type }) => named.has(formation) && arms.includes(ARM_NAMES[armOf(type)]))
      .map(({ formation }) => formation),
  );
  if (acting.size === 0) return findings.report(at, 'nobodyActs', { side }, WARNING);
  for (const [value, path] of itemsIn(formations ?? [], [...at, 'formations']))
    if (!acting.has(value)) findings.report(path, 'idleFormation', { value }, WARNING);
}

function checkWhatTheyDo(findings: Findings, profile: SpelledOut, at: Path): void {
  const { arms, movement, fire, shock, charge, mustShock } = profile;
  const moves = movement !== 'none';
  const attacks =
    (shock && arms.some((arm) => arm !== 'guns')) || (charge && moves && arms.includes('cavalry'));
  if (mustShock && !attacks) findings.report([...at, 'mustShock'], 'cannotShock', {}, { severity: 'spoils' });
  else if (!moves && !attacks && !(fire && arms.includes('guns')))
    findings.report([...at, 'movement'], 'nothingAllowed', {}, WARNING);
}

function checkUnused(findings: Findings, marker: SpecialMarkerData, at: Path): void {
  const leftovers = leftoversOf(marker);
  if (leftovers) {
    const values = { kind: marker.kind!, otherKind: leftovers.kind };
    for (const field of leftovers.fields) findings.report([...at, field], 'ofOtherKind', values, WARNING);
  }
  const { salvo } = spelledOut(marker);
  for (const field of salvo ? OF_ACTIVATIONS : (['modifier'] as const)) {
    if (marker[field] && !leftovers?.fields.includes(field))
      findings.report([...at, field], salvo ? 'unusedInSalvo' : 'onlyForSalvo', {}, WARNING);
  }
}

/** 2.1.2: a profile that contradicts itself, or that does less than its author may think. */
export function checkMarkers(findings: Findings, data: BattleData): void {
  data.specialMarkers.forEach((marker, i) => {
    const at = ['specialMarkers', i];
    if (!findings.isSound(...at)) return;
    const profile = spelledOut(marker);
    if (Object.keys(marker).every((field) => ['id', 'name', 'side', 'initiative'].includes(field)))
      findings.report([...at, 'kind'], 'noProfile', {}, WARNING);
    checkUnused(findings, marker, at);
    if (!profile.salvo) checkWhatTheyDo(findings, profile, at);
    if (findings.isSound('formations') && findings.isSound('units'))
      checkWhoActs(findings, data, profile, at);
  });
}
