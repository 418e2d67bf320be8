import { armOf } from '../armies.ts';
import type { Path } from '../faults.ts';
import type { BattleData } from '../schema/battle.ts';
import type { ScenarioData } from '../schema/scenario.ts';
import { GUNS, NO_HEX } from '../vocabulary.ts';
import type { Findings } from './findings.ts';
import { fieldIn, itemsIn, keysIn, placementsIn, type Located } from './located.ts';
import { validateMarker } from './markers.ts';
import { Validator } from './validator.ts';

function validateMap(validator: Validator): void {
  const { map } = validator.data;
  for (const layer of ['terrain', 'elevation'] as const) {
    const hexes = Object.entries(map[layer]).flatMap(([key, list]) => itemsIn(list, ['map', layer, key]));
    validator.onMap(hexes);
    validator.unique(hexes);
  }
  validator.onMap(fieldIn(map.places, 'hex', ['map', 'places']));
  for (const [hexes, path] of fieldIn(map.roads, 'hexes', ['map', 'roads']))
    validator.chain('brokenRoad', hexes, path);
  for (const [hexsides, path] of fieldIn(map.streams, 'hexsides', ['map', 'streams']))
    hexsides.forEach((pair, i) => validator.chain('notHexside', pair, [...path, i]));
}

function validateArmies(validator: Validator): void {
  const { data, findings } = validator;
  const idsIn = (
    ...lists: ('units' | 'commanders' | 'formations' | 'divisions' | 'specialMarkers')[]
  ): Located<string>[] => lists.flatMap((list) => fieldIn<{ id: string }, 'id'>(data[list], 'id', [list]));
  validator.unique(idsIn('units', 'commanders'));
  validator.unique(idsIn('formations', 'divisions', 'specialMarkers'));
  validator.unique(fieldIn(data.commanders, 'side', ['commanders']), 'oneCommander');
  if (data.sides.french.edge === data.sides.allied.edge) findings.report(['sides'], 'sameEdge');
  validator.known('unknownFormation', fieldIn(data.units, 'formation', ['units']));
  validator.known('unknownDivision', fieldIn(data.formations, 'division', ['formations']));
  data.specialMarkers.forEach((marker, i) => validateMarker(validator, marker, ['specialMarkers', i]));
  data.units.forEach((unit, i) => {
    if (!findings.isSound('units', i, 'type')) return;
    const isGuns = armOf(unit.type) === GUNS;
    if (isGuns && unit.range === undefined) findings.report(['units', i, 'range'], 'needsRange');
    for (const face of isGuns ? [] : (['goodOrder', 'disordered'] as const)) {
      if (unit[face].engagement === undefined)
        findings.report(['units', i, face, 'engagement'], 'needsEngagement');
    }
  });
  if (!findings.isSound('formations')) return;
  data.divisions.forEach(({ id, mayPrecede = [] }, i) => {
    const members = data.formations.filter(({ division }) => division === id);
    const ids = new Set(members.map((member) => member.id));
    if (new Set(members.map(({ side }) => side)).size !== 1)
      findings.report(['divisions', i, 'id'], 'mixedDivision');
    for (const [value, path] of itemsIn(mayPrecede, ['divisions', i, 'mayPrecede']))
      if (!ids.has(value)) findings.report(path, 'notInDivision', { value }, { among: [value, ids] });
  });
}

function validateCharts(validator: Validator): void {
  const { fire, shock, charge, stacking } = validator.data.charts;
  const mixed = itemsIn(stacking.mixedNationalities, ['charts', 'stacking', 'mixedNationalities']);
  validator.known('unknownNationality', mixed);
  validator.rising(fieldIn(fire.ranges, 'from', ['charts', 'fire', 'ranges']));
  validator.rising(
    shock.ratios.map(({ attack, defence }, i) => [defence / attack, ['charts', 'shock', 'ratios', i]]),
  );
  for (const [chart, { bands }] of Object.entries({ fire, shock }))
    validator.rising(Object.entries(bands).map(([band, from]) => [from, ['charts', chart, 'bands', band]]));
  if (
    charge.minDistance > charge.maxDistance &&
    validator.findings.isSound('charts', 'charge', 'minDistance')
  )
    validator.findings.report(['charts', 'charge', 'maxDistance'], 'noCharge');
}

function validateScenario(validator: Validator, scenario: ScenarioData, at: Path): void {
  const { findings, grid } = validator;
  const counters = placementsIn(scenario, at).map(({ id, path }): Located<string> => [id, path]);
  const specials = fieldIn(scenario.specialMarkers, 'marker', [...at, 'specialMarkers']);
  const objectives = fieldIn(scenario.victory.objectives, 'hex', [...at, 'victory', 'objectives']);
  const entries = fieldIn(scenario.arrivals, 'hex', [...at, 'arrivals']);
  const setUp = keysIn(scenario.setup, [...at, 'setup']).map(([id, path]): Located<string> => [
    scenario.setup[id],
    path,
  ]);

  if (scenario.firstTurn > scenario.lastTurn && findings.isSound(...at, 'firstTurn'))
    findings.report([...at, 'lastTurn'], 'endsEarly');
  validator.known('unknownCounter', counters);
  validator.known('unknownUnit', itemsIn(scenario.orderedAtStart, [...at, 'orderedAtStart']));
  validator.known('unknownFormation', [
    ...keysIn(scenario.markersFromTurn, [...at, 'markersFromTurn']),
    ...keysIn(scenario.reserves, [...at, 'reserves']),
    ...scenario.entryOrder.flatMap((pair, i) => itemsIn(pair, [...at, 'entryOrder', i])),
  ]);
  validator.known('unknownMarker', specials);
  for (const values of [counters, specials, objectives]) validator.unique(values);
  validator.onMap([...setUp, ...entries, ...objectives]);
  for (const [hex, path] of entries) {
    const isInland = grid && grid.parse(hex) !== NO_HEX && !grid.isOnEdge(grid.parse(hex));
    if (isInland) findings.report(path, 'notOnEdge', { hex }, { hexes: [hex] });
  }
  for (const [id, prices] of Object.entries(scenario.reserves))
    validator.rising(fieldIn(prices, 'fromTurn', [...at, 'reserves', id]));
  for (const [column, path] of fieldIn(scenario.bans, 'column', [...at, 'bans']))
    if (grid && column > grid.columns) findings.report(path, 'columnOffMap', { column });
}

function validateSetUp({ data, findings }: Validator, { setup }: ScenarioData, at: Path): void {
  if (!findings.isSound('formations')) return;
  const sideOf = new Map(data.formations.map(({ id, side }) => [id, side]));
  const holders = new Map<string, string>();
  for (const { id, formation } of data.units.filter((unit) => Object.hasOwn(setup, unit.id))) {
    const [side, hex] = [sideOf.get(formation), setup[id]];
    if (side === undefined) continue;
    if (!holders.has(hex)) holders.set(hex, side);
    if (holders.get(hex) !== side)
      findings.report([...at, 'setup', id], 'bothSides', { hex }, { hexes: [hex] });
  }
}

/**
 * Checks what the schema cannot, such as unknown ids and broken roads. Any fault here keeps the battle from loading.
 */
export function checkCoherence(findings: Findings, data: BattleData): void {
  const validator = new Validator(findings, data);
  validateMap(validator);
  validateArmies(validator);
  validateCharts(validator);
  validator.unique(fieldIn(data.scenarios, 'id', ['scenarios']));
  validator.unique(fieldIn(data.dispatches ?? [], 'turn', ['dispatches']), 'oneDispatch');
  data.scenarios.forEach((scenario, i) => {
    validateScenario(validator, scenario, ['scenarios', i]);
    validateSetUp(validator, scenario, ['scenarios', i]);
  });
}
