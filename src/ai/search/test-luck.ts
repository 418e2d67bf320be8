// What tests gave beyond their odds. It averages 0, so taking it out of a sample leaves the same mean with less noise.
import type { Side } from '../../battle/index.ts';
import { chanceAtMost, type EventOf, type GameEvent, type Situation } from '../../rules/index.ts';
import { lossAt } from '../judgement/worth.ts';

/** By step: the share of the scripts' price for the next step lost that the evaluation puts on it. */
const LOSS = [0.8, 0.45, 0];
/** Likewise for a step regained. */
const RALLY = 0.45;
/** In points, for each unit. */
const INITIATIVE = 0.15;

function worthOfPassing(s: Situation, { kind, units }: EventOf<'test'>, step: number): number {
  const lossFrom = (from: number): number => lossAt(s, units[0], from + 1) - lossAt(s, units[0], from);
  if (kind === 'engagement' || kind === 'counterCharge') return 0;
  if (kind === 'initiative') return INITIATIVE * units.length;
  return kind === 'rally' ? RALLY * lossFrom(step - 1) : LOSS[step] * lossFrom(step) * units.length;
}

/** In points for a side: the luck of the tests among these events, which follow from this situation. */
export function luckOfTests(before: Situation, events: readonly GameEvent[], side: Side): number {
  const steps = before.position.step.slice();
  let luck = 0;
  for (const event of events) {
    if (event.type === 'step') steps[event.unit] = event.step;
    if (event.type !== 'test') continue;
    const [unit] = event.units;
    const surprise = Number(event.passed) - chanceAtMost(event.rating, event.total - event.roll);
    const sign = before.battle.units[unit].side === side ? 1 : -1;
    luck += sign * surprise * worthOfPassing(before, event, steps[unit]);
  }
  return luck;
}
