import type { JSX } from 'preact';
import { SIDES, type Battle } from '../../../battle/index.ts';
import type { EventOf, GameEvent } from '../../../rules/index.ts';
import { describeHour, describePlan, describeSide } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';

/** Each plan that the computer made, with the turn on which it began to play by it. */
function plansIn(
  events: readonly GameEvent[],
  firstTurn: number,
): { turn: number; plan: EventOf<'armyPlan'> }[] {
  let turn = firstTurn;
  return events.flatMap((event) => {
    if (event.type === 'turn') turn = event.turn;
    return event.type === 'armyPlan' ? [{ turn, plan: event }] : [];
  });
}

interface Props {
  readonly battle: Battle;
  readonly firstTurn: number;
  readonly events: readonly GameEvent[];
}

/** What the computer meant to do, and when it changed its mind. Its plans are secret until the game is over. */
export function ComputerPlans({ battle, firstTurn, events }: Props): JSX.Element {
  const text = useText();
  const plans = plansIn(events, firstTurn);
  return (
    <div class="plans">
      {SIDES.filter((side) => plans.some(({ plan }) => plan.side === side)).map((side) => (
        <section key={side} data-plans={side}>
          <h3>{text.t('app.debrief.plans', { side: describeSide(text, side) })}</h3>
          <ol>
            {plans
              .filter(({ plan }) => plan.side === side)
              .map(({ turn, plan }) => {
                const { text: line, detail } = describePlan(text, battle, plan);
                return (
                  <li key={turn}>
                    <b>{describeHour(text, battle, turn)}</b>
                    <p>
                      {line} <span class="quiet">{detail}</span>
                    </p>
                  </li>
                );
              })}
          </ol>
        </section>
      ))}
    </div>
  );
}
