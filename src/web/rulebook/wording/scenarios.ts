import isEqual from 'fast-deep-equal';
import {
  enemyOf,
  FRENCH,
  NEVER,
  scenarioOf,
  sideNamed,
  standingOf,
  type Battle,
  type Scenario,
  type SideName,
} from '../../../battle/index.ts';
import { describeUnits, wordingIn, type ArmyName } from '../../../text/index.ts';
import { withLastFlag, twoDigits, type Figures } from './figures.ts';

interface Pair {
  readonly name: string;
  readonly turn: number;
  /** The formations that it does not wait for, and covers from a later turn. */
  readonly later: readonly { readonly name: string; readonly turn: number }[];
}

/** 2.1.3: each division pair that the scenario can have, with its first turn. */
function pairsOf({ data, markers, markerById }: Battle, scenario: Scenario): Pair[] {
  const { firstTurn, lastTurn } = scenario.data;
  return data.divisions.flatMap(({ id, name, mayPrecede = [] }) => {
    const members = markers[markerById.get(id)!].formations
      .filter((formation) => scenario.markerTurns[formation][0] !== NEVER)
      .map((formation) => ({ ...markers[formation], turn: Math.max(...scenario.markerTurns[formation]) }));
    const awaited = members.filter((member) => !mayPrecede.includes(member.id)).map(({ turn }) => turn);
    const turn = Math.max(firstTurn, Math.min(...members.map((member) => member.turn)), ...awaited);
    const later = members.filter((member) => member.turn > turn).map(({ name, turn }) => ({ name, turn }));
    return turn <= lastTurn ? { name, turn, later } : [];
  });
}

function factsOf(figures: Figures, standard: Battle, battle: Battle, scenario: Scenario): object {
  const { text } = figures;
  const { data } = scenario;
  const path = `scenarios.${data.id}`;
  const sideOf = (side: SideName): ArmyName => text.armies[sideNamed(side)];
  const nameOf = (id: string): string => battle.markers[battle.markerById.get(id)!].name;
  const pairs = pairsOf(battle, scenario);
  const original = scenarioOf(standard, data.id);
  const turnsOf = (some: Pair[]): unknown =>
    some.map(({ turn, later }) => [turn, later.map((each) => each.turn)]);
  const samePairs = original !== undefined && isEqual(turnsOf(pairs), turnsOf(pairsOf(standard, original)));
  return {
    id: data.id,
    name: wordingIn(text, data.name),
    isOurs: original !== undefined && standingOf(standard.data, path) !== 'printed',
    firstTurn: figures.at(`${path}.firstTurn`),
    lastTurn: figures.at(`${path}.lastTurn`),
    firstInitiative: { ...sideOf(data.firstInitiative), tag: figures.tag(`${path}.firstInitiative`) },
    victory: figures.tree(`${path}.victory`),
    orderLimits: data.orderLimits.map((limit, index) => ({
      ...limit,
      side: sideOf(limit.side),
      tag: figures.tag(`${path}.orderLimits.${index}`),
    })),
    bans: data.bans.map(({ side, column, untilTurn }, index) => ({
      side: sideOf(side),
      column: twoDigits(column),
      untilTurn,
      tag: figures.tag(`${path}.bans.${index}`),
    })),
    orderedAtStart:
      data.orderedAtStart.length > 0 &&
      figures.tagged(describeUnits(text, battle, scenario.orderedAtStart), `${path}.orderedAtStart`),
    entryOrder: withLastFlag(
      data.entryOrder.map(([first, second]) => ({ first: nameOf(first), second: nameOf(second) })),
    ),
    entryOrderTag: figures.tag(`${path}.entryOrder`),
    uses: withLastFlag(
      data.specialMarkers.map(({ marker, fromTurn, uses }, index) => ({
        name: nameOf(marker),
        fromTurn,
        times: text.t('app.rulebook.uses', { count: uses }),
        tag: figures.tag(`${path}.specialMarkers.${index}`),
      })),
    ),
    pairs: withLastFlag(pairs),
    pairsTag: figures.tagIfSame(samePairs, `${path}.markersFromTurn`),
    objectives: data.victory.objectives.map(({ hex, holder }, index) => {
      const objective = `${path}.victory.objectives.${index}`;
      return {
        hex: figures.tagged(hex, `${objective}.hex`),
        holder: figures.tagged(sideOf(holder).the, `${objective}.holder`),
        ...figures.tree(objective),
      };
    }),
    prices: Object.entries(data.reserves).flatMap(([id, prices]) =>
      prices.map((_, index) => ({
        name: nameOf(id),
        toFrench: enemyOf(battle.markers[battle.markerById.get(id)!].side) === FRENCH,
        ...figures.tree(`${path}.reserves.${id}.${index}`),
      })),
    ),
  };
}

/** What the rulebook takes from a battle's scenarios. */
export function scenarioFacts(figures: Figures, standard: Battle, battle: Battle): object {
  const all = battle.data.scenarios;
  return {
    scenarios: battle.scenarios.map((scenario) =>
      factsOf(figures.under('printed'), standard, battle, scenario),
    ),
    any: {
      bans: all.some(({ bans }) => bans.length > 0),
      reserves: all.some(({ reserves }) => Object.keys(reserves).length > 0),
      entryOrder: all.some(({ entryOrder }) => entryOrder.length > 0),
    },
  };
}
