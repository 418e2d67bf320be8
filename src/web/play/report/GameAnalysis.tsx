import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameEvent, View } from '../../../rules/index.ts';
import { ComputerPlans } from './ComputerPlans.tsx';
import { Dice } from './Dice.tsx';
import { Losses } from './Losses.tsx';
import { pointsByTurn } from './points.ts';
import { PointsChart } from './PointsChart.tsx';
import { rollsIn } from './rolls.ts';

/** The parts of the report that load late: points by turn, losses, the computer's plans and the dice. */
export function GameAnalysis({ shown, events }: { shown: View; events: readonly GameEvent[] }): JSX.Element {
  const scores = useMemo(() => pointsByTurn(shown, events), [shown, events]);
  const rolls = useMemo(() => rollsIn(shown.battle, events), [events]);
  return (
    <>
      <PointsChart shown={shown} scores={scores} />
      <Losses shown={shown} />
      <ComputerPlans battle={shown.battle} firstTurn={shown.scenario.data.firstTurn} events={events} />
      <Dice rolls={rolls} />
    </>
  );
}
