import { Forecaster, LEVELS, type Forecast, type Level } from '../../src/ai/index.ts';
import { SIDES } from '../../src/battle/index.ts';
import { decisionOf, seedFrom, Random, winnerOf } from '../../src/rules/index.ts';
import { playNext, Table } from '../../src/table/index.ts';
import { Battles, type Kind } from './battles.ts';

export interface Job {
  readonly number: number;
  readonly kind: Kind;
  readonly level: Level;
  readonly effort: number;
}

/** A forecast, and what came of it. */
export interface CheckedForecast extends Forecast {
  readonly result: 'win' | 'draw' | 'loss';
}

const battles = new Battles();
/** A forecast is made at one decision in this many, whatever its kind, for each side in turn. */
const STRIDE = 29;

/** Plays a game that no training has seen: its dice, its players and any varied battle have seeds of their own. */
export default function checkForecasts({ number, kind, level, effort }: Job): CheckedForecast[] {
  const battle = battles.heldOut(kind, number);
  const table = Table.start(
    battle,
    battle.scenarios[number % battle.scenarios.length],
    seedFrom(`held out ${number}`),
  );
  const [french, allied] = SIDES.map((side) =>
    LEVELS[level](Random.from(`held out ${side} ${number}`), { effort }),
  );
  const forecaster = new Forecaster(table.view(null));
  const made = [];
  for (let count = number; decisionOf(table.record.game); count++) {
    const side = SIDES[Math.floor(count / STRIDE) % 2];
    if (count % STRIDE === 0) made.push({ side, forecast: forecaster.of(table.view(side), side) });
    playNext(table, [french, allied]);
  }
  const winner = winnerOf(table.record.game);
  return made.map(({ side, forecast }) => ({
    ...forecast,
    result: winner === null ? 'draw' : winner === side ? 'win' : 'loss',
  }));
}
