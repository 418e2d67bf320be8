import { Evaluation } from '../ai/evaluation/evaluation.ts';
import { networksOf } from '../ai/evaluation/networks.ts';
import { Forecaster } from '../ai/forecast.ts';
import { average } from '../ai/judgement/average.ts';
import { samplesOf } from '../ai/search/dice.ts';
import { finishAttack } from '../ai/search/playout.ts';
import { luckOfTests } from '../ai/search/test-luck.ts';
import { FRENCH, SIDE_NAMES } from '../battle/index.ts';
import { startRecord, type GameRecord } from '../record/index.ts';
import {
  applyLegal,
  copyGame,
  decisionOf,
  isMarked,
  MOVED,
  Random,
  type Chance,
  type Game,
  type GameEvent,
} from '../rules/index.ts';
import { withOrdersShown, chancesOf } from './curve.ts';
import type { UnplayableTurn, PlayedEntry } from './replay-entries.ts';

/** `french` and `allied` are each side's play; `rest` is what a resignation left unplayed, or a gap unread. */
export const CAUSES = ['dice', 'draws', 'french', 'allied', 'rest'] as const;
export type Cause = (typeof CAUSES)[number];
/** By cause: its part of the lead, always in points for the French. */
type Shares = Record<Cause, number>;

/** The lead expected at the start and the five shares add up to the final lead. */
export interface Split extends Readonly<Shares> {
  readonly start: number;
  readonly margin: number;
}

const SAMPLES = 20;

function isRoll(event: GameEvent): boolean {
  return 'roll' in event || (event.type === 'initiative' && event.rolls !== null);
}

function isDraw(event: GameEvent): boolean {
  return event.type === 'marker' && event.how !== 'picked';
}

/** A copy that records its events, and stops short of the next draw. */
function beforeDraw(game: Game, dice: Chance): Game {
  const copy = { ...copyGame(game, dice.copy()), events: [] };
  const { stack } = copy.play;
  stack.splice(0, stack.findLastIndex(({ kind }) => kind === 'draw') + 1);
  return copy;
}

/** Rolls as `dice` do, and draws as `lots` do. */
function mixed(dice: Chance, lots: Chance): Chance {
  return {
    roll: (purpose, subject) => dice.roll(purpose, subject),
    draw: (cup) => lots.draw(cup),
    copy: () => mixed(dice.copy(), lots.copy()),
  };
}

/**
 * Books each change of the expected lead to one cause, so that the parts add up to the final lead. Luck is what came
 * up, less the mean of all that could have, so it averages 0. The rest of an entry's change is the play of the side
 * that made it. Play thus takes up the evaluation's errors too, and is not the sum of the mistakes listed.
 */
export class LeadAccount {
  private readonly lines: { entry: number; cause: Cause; points: number }[] = [];
  private readonly evaluation: Evaluation;
  private readonly forecaster: Forecaster;
  private readonly start: number;
  private readonly random = Random.from('ledger');
  /** Kept all through an attack, so that an answer that was expected changes nothing. */
  private samples = samplesOf(SAMPLES, this.random);
  private margin: number;

  constructor({ game, seed }: GameRecord) {
    this.evaluation = new Evaluation(game, networksOf());
    this.forecaster = new Forecaster(game);
    this.margin = this.start = this.marginOf(startRecord(game.battle, game.scenario, seed).game);
  }

  get split(): Split {
    return { start: this.start, ...this.sharesOf(0, Infinity), margin: this.margin };
  }

  sharesOf(first: number, last: number): Shares {
    const shares = { dice: 0, draws: 0, french: 0, allied: 0, rest: 0 };
    for (const { entry, cause, points } of this.lines)
      if (entry >= first && entry <= last) shares[cause] += points;
    return shares;
  }

  book(replayed: PlayedEntry | UnplayableTurn): void {
    const reach = (cause: Cause, margin: number): void => {
      this.lines.push({ entry: replayed.entry, cause, points: margin - this.margin });
      this.margin = margin;
    };
    if (!replayed.before || replayed.action.type === 'resign')
      return reach('rest', this.marginOf(replayed.after));
    const { before, after, side, action, events } = replayed;
    const play = SIDE_NAMES[side];
    if (!before.play.attack) this.samples = samplesOf(SAMPLES, this.random);
    const act = (game: Game): Game => (applyLegal(game, side, action), game);
    const meanOver = (chances: readonly Chance[]): number =>
      average(chances.map((chance) => this.marginOf(act(copyGame(before, chance.copy())))));

    // The roll for the initiative only orders the markers, as the cup does.
    if (events.some(({ type }) => type === 'initiative')) {
      reach(play, meanOver(this.samples));
      return reach('draws', this.marginOf(after));
    }
    const drawn = events.findIndex(isDraw);
    const hasRolled = events.slice(0, drawn < 0 ? undefined : drawn).some(isRoll);
    if (hasRolled) reach(play, this.expected(before, act));
    if (drawn < 0) return reach(hasRolled ? 'dice' : play, this.marginOf(after));

    const stopped = act(beforeDraw(before, before.chance));
    reach(hasRolled ? 'dice' : play, this.atRest(stopped));
    // The samples are stratified, so with one for each marker in the cup, each marker is drawn once.
    const lots = samplesOf(stopped.cup.length, this.random);
    reach(play, meanOver(lots.map((lot) => mixed(before.chance, lot))));
    reach('draws', this.marginOf(after));
  }

  private marginOf(game: Game): number {
    const kind = decisionOf(game)?.kind;
    if (!kind || kind === 'deploy') return chancesOf(this.forecaster, game).margin;
    return game.play.attack ? this.expected(game) : this.atRest(game);
  }

  /** The mean over the dice, once the attack under way is over. */
  private expected(from: Game, begin?: (game: Game) => void): number {
    return average(
      this.samples.map((dice) => {
        const game = beforeDraw(from, dice);
        begin?.(game);
        finishAttack(game);
        return this.atRest(game) - luckOfTests(from, game.events!, FRENCH);
      }),
    );
  }

  private atRest(game: Game): number {
    const kind = decisionOf(game)?.kind;
    const hasMoved =
      kind === 'move' && game.play.activation!.units.some((unit) => isMarked(game, unit, MOVED));
    return this.evaluation.frenchMargin(
      ...withOrdersShown(game),
      kind === 'combat' || hasMoved ? 'toAttack' : 'toMove',
    );
  }
}
