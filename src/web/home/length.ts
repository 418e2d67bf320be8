// Estimates how long a scenario takes to play. The estimate has not been timed with players.
import { SIDES, type Scenario } from '../../battle/index.ts';
import { levelAt, type Seats } from '../../table/index.ts';
import type { Text } from '../../text/index.ts';

/** Fitted to games between recruits. test/web/home.test.ts holds the count within a quarter of their mean. */
const DECISIONS = { perUnitAndTurn: 2.3, perTurn: 10 };
/** The time allowed for one decision. */
const SECONDS = { person: 12, computer: 1 };

export function turnCountOf({ data }: Scenario): number {
  return data.lastTurn - data.firstTurn + 1;
}

/** About how many decisions a game asks of both sides together. */
export function decisionsOf(scenario: Scenario): number {
  const { firstTurn, lastTurn } = scenario.data;
  const unitTurns = scenario.arrivals.reduce(
    (sum, { turn }) => sum + Math.max(0, lastTurn + 1 - Math.max(turn, firstTurn)),
    0,
  );
  return unitTurns * DECISIONS.perUnitAndTurn + turnCountOf(scenario) * DECISIONS.perTurn;
}

/** Rounded to five minutes or, past an hour, to half an hour. */
export function minutesOf(scenario: Scenario, seats: Seats): number {
  const [french, allied] = SIDES.map((side) => SECONDS[levelAt(seats, side) ? 'computer' : 'person']);
  const minutes = (decisionsOf(scenario) * (french + allied)) / 2 / 60;
  const step = minutes > 60 ? 30 : 5;
  return Math.max(step, Math.round(minutes / step) * step);
}

export function describeLength({ t }: Text, scenario: Scenario, seats: Seats): string {
  const all = minutesOf(scenario, seats);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (hours === 0) return t('app.home.length.minutes', { minutes });
  return t(minutes === 0 ? 'app.home.length.hours' : 'app.home.length.both', { count: hours, minutes });
}
