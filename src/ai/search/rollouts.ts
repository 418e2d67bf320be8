import { enemyOf, type Marker, type Side } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  decisionOf,
  sampleGame,
  unitsActivatedBy,
  viewOf,
  type Attack,
  type Chance,
  type Game,
  type Random,
} from '../../rules/index.ts';
import { distanceToNearest } from '../judgement/forces.ts';
import { makeFor, type Doctrine } from '../judgement/mission.ts';
import { answer } from '../scripts/answer.ts';
import { brief } from '../scripts/briefing.ts';
import { Bench } from './bench.ts';
import { samplesOf } from './dice.ts';
import { riposte } from './movement.ts';
import { afterMoves, type Valued } from './moves.ts';
import { playAttacks, stopAtRally } from './playout.ts';

/** A marker bears on the fight if one of its units is this near one that is moving. */
const BEARING = 7;
/** What an enemy's answer may spend. */
const RIPOSTE = 40;
/** So many worlds at a time have their dice and draws spread evenly. */
export const BATCH = 10;

/** The enemy's plan is his secret, and matters little to one blow. */
const AIMLESS: Doctrine = () => makeFor(0, { pull: 0, caution: 0 });

/** One way that things may go: the enemy's secrets, the cup, and the dice. */
interface World {
  readonly secrets: Game['secrets'];
  readonly cup: readonly Marker[];
  readonly dice: Chance;
  /** The enemy's own stream, so that he answers like positions alike. */
  readonly whims: Random;
  /** The next marker drawn that bears on the fight; null if none is left this turn. */
  readonly next: Marker | null;
}

export interface Contender extends Valued {
  readonly ended: Game;
  readonly attacks: readonly Attack[];
  readonly obedience: number;
  /** By world, as far as it has been played out. */
  readonly margins: number[];
}

function worldsOf({ start, side, units, random }: Bench, count: number): World[] {
  const view = viewOf(start, side);
  const movers = units.filter((unit) => start.position.hex[unit] >= 0);
  const bears = start.battle.markers.map((_, marker) =>
    unitsActivatedBy(start, marker).some(
      (unit) =>
        start.position.hex[unit] >= 0 &&
        distanceToNearest(start, start.position.hex[unit], movers) <= BEARING,
    ),
  );
  return samplesOf(count, random).map((dice) => {
    const { secrets, cup } = sampleGame(view, random);
    const bearing = cup.length > 1 ? cup.filter((marker) => bears[marker]) : [];
    return {
      secrets,
      cup,
      dice,
      whims: random.fork(),
      next: bearing.length > 0 ? bearing[dice.draw(bearing)] : null,
    };
  });
}

/** Rolls as these dice do, and draws this marker. */
function rigged(dice: Chance, next: Marker | null): Chance {
  return {
    roll: () => dice.roll(),
    draw: (cup) => Math.max(0, cup.indexOf(next!)),
    copy: () => rigged(dice.copy(), next),
  };
}

/** Plays the enemy's activation up to the end of its movement, with a short search for his attacks. */
function answered(bench: Bench, game: Game, enemy: Side, whims: Random): Game {
  const isAt = (kind: string): boolean => decisionOf(game)?.kind === kind;
  while (isAt('status') || isAt('fire') || isAt('salvo'))
    applyLegal(game, enemy, answer(game, enemy, AIMLESS));
  if (!isAt('move')) return game;
  const budget = bench.budget.of(RIPOSTE);
  const moves = riposte(new Bench(game, brief(game, enemy, AIMLESS), bench.evaluation, budget, whims));
  bench.budget.spend(RIPOSTE - budget.left + 4);
  return afterMoves(game, enemy, moves)!;
}

/** The side's margin after its attacks and the next marker that bears on them. */
function rollOut(
  bench: Bench,
  { ended, attacks }: Contender,
  { secrets, cup, dice, whims, next }: World,
): number {
  const { side, evaluation, budget } = bench;
  const game = copyGame(ended, rigged(dice.copy(), next));
  game.secrets[enemyOf(side)] = secrets[enemyOf(side)];
  game.cup = [...cup];
  budget.spend(2 + attacks.length);
  playAttacks(next === null ? stopAtRally(game) : game, side, attacks);
  if (next === null) return evaluation.margin(game, side, 'toRally');
  if (game.play.activation?.side !== enemyOf(side)) return evaluation.margin(game, side, 'toMove');
  return evaluation.margin(answered(bench, stopAtRally(game), enemyOf(side), whims.copy()), side, 'toAttack');
}

/** Plays movement steps out through their attacks and the next draw. */
export class Rollouts {
  private readonly bench: Bench;
  private readonly worlds: World[] = [];

  constructor(bench: Bench) {
    this.bench = bench;
  }

  contenderOf(valued: Valued): Contender {
    const { start, side, evaluation } = this.bench;
    const ended = afterMoves(start, side, valued.moves)!;
    this.bench.value(ended);
    const attacks = evaluation.attacks.map(({ attack }) => attack);
    return { ...valued, ended, attacks, obedience: this.bench.obedience(ended), margins: [] };
  }

  /** Its mean value over the first so many worlds, which every contender shares. */
  valueOf(contender: Contender, count: number): number {
    const { bench, worlds } = this;
    const { margins, obedience } = contender;
    while (worlds.length < count) worlds.push(...worldsOf(bench, BATCH));
    while (margins.length < count) margins.push(rollOut(bench, contender, worlds[margins.length]));
    return obedience + margins.slice(0, count).reduce((sum, margin) => sum + margin, 0) / count;
  }
}
