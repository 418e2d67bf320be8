import { briefingOf } from '../briefing.ts';
import type { BattleData } from '../schema/battle.ts';
import type { SideBriefing } from '../schema/briefing.ts';
import { compare, keyed, type Difference, type Keyed } from './compare.ts';

const FIELDS = ['briefings', 'dispatches'] as const;

function keyedSide({ situation, advice = [] }: SideBriefing = {}): object {
  return { situation, advice: keyed([...advice.entries()], ([i, piece]) => [`${i}`, `#${i + 1}`, piece]) };
}

/** Only for the scenarios of `other`: a removed scenario is already listed as a difference. */
function keyedBriefings(data: BattleData, other: BattleData): Keyed {
  return keyed(other.scenarios, ({ id }) => {
    const { story, french, allied } = briefingOf(data, id);
    return [id, id, { story, french: keyedSide(french), allied: keyedSide(allied) }];
  });
}

function keyedDispatches({ dispatches = [] }: BattleData): Keyed {
  return keyed(dispatches, ({ turn, text }) => [`${turn}`, { en: `turn ${turn}`, fr: `tour ${turn}` }, text]);
}

/** A copy made before there were briefings or dispatches has none, which is no edit. */
export function compareBriefings(standard: BattleData, other: BattleData): Difference[] {
  return FIELDS.filter((field) => other[field] !== undefined).flatMap((field) => {
    const [from, to] = [standard, other].map((data) =>
      field === 'briefings' ? keyedBriefings(data, other) : keyedDispatches(data),
    );
    return compare({ part: 'battle', path: [field], where: [field] }, from, to);
  });
}

/** Whether a difference is only in what the players are told, which changes nothing of play. */
export function isOfBriefings({ path: [field] }: Difference): boolean {
  return FIELDS.some((each) => each === field);
}
