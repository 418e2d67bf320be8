// The luck of cohesion, rally and initiative tests: the result less its expectation. It averages 0, so taking it out
// of a rollout leaves the same mean with less noise.
import type { Side } from '../../battle/index.ts';
import { chanceAtMost, type EventOf, type GameEvent, type Situation } from '../../rules/index.ts';
import { lossAt } from '../judgement/worth.ts';

/** By step: what the evaluation makes of losing the next step, as a share of the scripts' figure (`lossAt`). */
const LOSS = [0.8, 0.45, 0];
/** The same share for a step regained. */
const RALLY = 0.45;
/** What a passed initiative test is worth, in points for each unit. */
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
