import { armOf } from '../armies.ts';
import type { BattleData } from '../schema/battle.ts';
import { fold, isSlipFor } from '../spelling.ts';
import { GUNS, SIDE_NAMES } from '../vocabulary.ts';
import { checkBriefings } from './briefings.ts';
import { countersOf, placedCountersOf, type PlacedCounter } from './counters.ts';
import type { Findings } from './findings.ts';
import { checkMarkers } from './markers.ts';
import { checkPresence } from './presence.ts';
import { checkReachability } from './reachability.ts';
import { checkTiming } from './timing.ts';

const SPOILS = { severity: 'spoils' } as const;
const WARNING = { severity: 'warning' } as const;

function checkHexsides(findings: Findings, { map }: BattleData): void {
  const kinds = new Map<string, string>();
  map.streams.forEach(({ kind, hexsides }, stream) => {
    if (!findings.isSound('map', 'streams', stream, 'kind')) return;
    hexsides.forEach((hexes, i) => {
      const [from, to] = hexes.toSorted();
      if ((kinds.get(from + to) ?? kind) !== kind)
        findings.report(
          ['map', 'streams', stream, 'hexsides', i],
          'hexsideTwice',
          { from, to },
          { ...SPOILS, hexes },
        );
      kinds.set(from + to, kind);
    });
  });
}

function checkRatios(findings: Findings, { charts: { shock } }: BattleData): void {
  const path = ['charts', 'shock', 'ratios'];
  if (!findings.isSound(...path)) return;
  if (shock.ratios.length === 0) findings.report(path, 'noRatios', {}, SPOILS);
  shock.ratios.slice(1).forEach(({ modifier: to }, i) => {
    const from = shock.ratios[i].modifier;
    if (to > from || to < from - 1)
      findings.report([...path, i + 1, 'modifier'], 'ratioGap', { from, to }, WARNING);
  });
}

function checkRatings(findings: Findings, { units }: BattleData): void {
  units.forEach(({ goodOrder, disordered }, i) => {
    for (const rating of ['strength', 'cohesion', 'engagement', 'movement'] as const) {
      const [front = Infinity, back = 0] = [goodOrder[rating], disordered[rating]];
      if (back > front && findings.isSound('units', i, 'goodOrder', rating))
        findings.report(['units', i, 'disordered', rating], 'strongerDisordered', { front, back }, WARNING);
    }
  });
}

/** A rating that the unit's arm has no use for often comes of a wrong type, or of cells that slipped. */
function checkArms(findings: Findings, { units, charts }: BattleData): void {
  let hasGuns = false;
  for (const [i, unit] of units.entries()) {
    if (!findings.isSound('units', i, 'type')) continue;
    const isGuns = armOf(unit.type) === GUNS;
    hasGuns ||= isGuns;
    const face = (['goodOrder', 'disordered'] as const).find((each) => unit[each].engagement);
    if (isGuns && face) findings.report(['units', i, face, 'engagement'], 'unusedEngagement', {}, WARNING);
    if (!isGuns && unit.range) findings.report(['units', i, 'range'], 'unusedRange', {}, WARNING);
  }
  if (hasGuns && charts.fire.ranges.length === 0)
    findings.report(['charts', 'fire', 'ranges'], 'noRanges', {}, WARNING);
}

/** Any id is a valid nationality. Of two that are nearly the same, the rarer is reported as a likely typing error. */
function checkNationalities(findings: Findings, { formations, specialMarkers, charts }: BattleData): void {
  const own = formations.map(({ nationality }) => nationality);
  const named = [
    ...own,
    ...specialMarkers.flatMap((marker) => marker.nationalities ?? []),
    ...charts.stacking.mixedNationalities,
  ];
  const uses = new Map(
    own.filter((_, i) => findings.isSound('formations', i, 'nationality')).map((name) => [name, 0]),
  );
  for (const name of named) if (uses.has(name)) uses.set(name, uses.get(name)! + 1);
  const ranked = [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!);
  const folded = ranked.map(fold);
  const slips = new Map(
    ranked.map((name, rank) => [
      name,
      ranked.slice(0, rank).find((_, other) => isSlipFor(folded[rank], folded[other])),
    ]),
  );
  own.forEach((value, i) => {
    const meant = slips.get(value);
    if (meant)
      findings.report(
        ['formations', i, 'nationality'],
        'nearNationality',
        { value },
        { ...WARNING, among: [value, [meant]] },
      );
  });
}

/**
 * A set-up may break the limits of 5.1.1 on strength and mixing, as a printed one does. Too many units earn a
 * warning.
 */
function checkStacks(
  findings: Findings,
  { charts: { stacking } }: BattleData,
  placed: readonly PlacedCounter[],
): void {
  const stacks = new Map<string, PlacedCounter[]>();
  const setUp = placed.filter(({ turn, path }) => turn === 0 && findings.isSound(...path));
  for (const unit of setUp.filter(({ counter }) => counter.formation !== null)) {
    if (!stacks.has(unit.hex)) stacks.set(unit.hex, []);
    stacks.get(unit.hex)!.push(unit);
  }
  for (const [hex, stack] of findings.isSound('charts', 'stacking') ? stacks : []) {
    const batteries = stack.filter(({ counter }) => counter.mover === GUNS).length;
    const mostBatteries = Math.max(stacking.batteries, stacking.batteriesWithTroops);
    if (batteries > mostBatteries || stack.length - batteries > stacking.troops)
      findings.report(
        stack.at(-1)!.path,
        'overstacked',
        { hex, units: stack.length },
        { ...WARNING, hexes: [hex] },
      );
  }
  for (const { id, hex, path, counter } of setUp.filter(({ counter }) => counter.formation === null)) {
    if (stacks.get(hex)?.some((unit) => unit.counter.side !== counter.side))
      findings.report(path, 'commanderAmongEnemies', { id, hex }, { ...SPOILS, hexes: [hex] });
  }
}

/** 5.2: the second of a pair waits for the first, so a pair across sides or a ring of pairs waits for ever. */
function checkEntryOrder(findings: Findings, data: BattleData, scenario: number): void {
  const sides = new Map(data.formations.map(({ id, side }) => [id, side]));
  const pairs = data.scenarios[scenario].entryOrder;
  const refuse = (i: number): void => {
    const [first, second] = pairs[i];
    findings.report(['scenarios', scenario, 'entryOrder', i], 'badEntryOrder', { first, second }, SPOILS);
  };
  /** By formation: the pairs in which it comes first. */
  const leads = new Map<string, number[]>();
  pairs.forEach(([first, second], i) => {
    if (!sides.has(first) || !sides.has(second)) return;
    if (sides.get(first) !== sides.get(second)) return refuse(i);
    if (!leads.has(first)) leads.set(first, []);
    leads.get(first)!.push(i);
  });
  const [seen, waiting] = [new Set<string>(), new Set<string>()];
  const follow = (formation: string): void => {
    if (seen.has(formation)) return;
    seen.add(formation);
    waiting.add(formation);
    for (const i of leads.get(formation) ?? []) {
      if (waiting.has(pairs[i][1])) refuse(i);
      else follow(pairs[i][1]);
    }
    waiting.delete(formation);
  };
  for (const formation of leads.keys()) follow(formation);
}

/** What would spoil a game without keeping the battle from being loaded. */
export function checkPlay(findings: Findings, data: BattleData): void {
  const counters = countersOf(findings, data);
  const placedByScenario = data.scenarios.map((_, i) => placedCountersOf(counters, data, i));
  const isWhole = counters.size === data.units.length + data.commanders.length && !findings.isLost('units');
  checkHexsides(findings, data);
  checkRatios(findings, data);
  checkRatings(findings, data);
  checkArms(findings, data);
  checkNationalities(findings, data);
  checkMarkers(findings, data);
  checkBriefings(findings, data);
  checkReachability(findings, data, placedByScenario);
  checkPresence(findings, data, counters, placedByScenario);
  data.scenarios.forEach(({ lastTurn }, i) => {
    checkStacks(findings, data, placedByScenario[i]);
    checkTiming(findings, data, i, placedByScenario[i]);
    if (findings.isSound('formations')) checkEntryOrder(findings, data, i);
    for (const side of isWhole ? SIDE_NAMES : []) {
      const fights = ({ counter, turn }: PlacedCounter): boolean =>
        counter.side === side && counter.formation !== null && turn <= lastTurn;
      if (!placedByScenario[i].some(fights)) findings.report(['scenarios', i], 'emptySide', { side }, SPOILS);
    }
  });
}
