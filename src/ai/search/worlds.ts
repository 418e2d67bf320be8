import { enemyOf, type Marker, type Side, type Unit } from '../../battle/index.ts';
import {
  copyGame,
  sampleGame,
  unitsActivatedBy,
  viewOf,
  type Chance,
  type Game,
  type Random,
} from '../../rules/index.ts';
import { distanceToNearest } from '../judgement/forces.ts';
import { samplesOf } from './dice.ts';

/** A marker bears on the fight if one of its units is this near one that the choice concerns. */
const RELEVANT_DISTANCE = 7;

/** A determinisation: one sample of the enemy's secrets, the cup and the dice. */
export interface World {
  readonly secrets: Game['secrets'];
  readonly cup: readonly Marker[];
  readonly dice: Chance;
  /** The stream for the moves made within a rollout, so that like positions get like replies. */
  readonly moveRandom: Random;
  /** The markers that bear on the fight and are still to be played this turn, in their order. */
  readonly draws: readonly Marker[];
}

/** Samples worlds that agree with the side's view. Their rolls and draws are stratified (see `dice.ts`). */
export function worldsOf(
  start: Game,
  side: Side,
  units: readonly Unit[],
  count: number,
  random: Random,
): World[] {
  const view = viewOf(start, side);
  const concerned = units.filter((unit) => start.position.hex[unit] >= 0);
  const bears = start.battle.markers.map((_, marker) =>
    unitsActivatedBy(start, marker).some(
      (unit) =>
        start.position.hex[unit] >= 0 &&
        distanceToNearest(start, start.position.hex[unit], concerned) <= RELEVANT_DISTANCE,
    ),
  );
  return samplesOf(count, random).map((dice) => {
    const { secrets, cup } = sampleGame(view, random);
    const left = cup.filter((marker) => bears[marker]).sort((a, b) => a - b);
    // 1.D: the last marker is not played.
    const unplayed = left.length > 0 && random.below(cup.length) < left.length ? 1 : 0;
    const cupChance = dice.copy();
    const draws: Marker[] = [];
    while (left.length > unplayed) draws.push(...left.splice(cupChance.draw(left), 1));
    return { secrets, cup, dice, moveRandom: random.fork(), draws };
  });
}

/** Rolls as these dice do, and draws these markers. */
function rigged(dice: Chance, draws: readonly Marker[]): Chance {
  let drawn = 0;
  return {
    roll: (purpose, subject) => dice.roll(purpose, subject),
    draw: (cup) => cup.indexOf(draws[drawn++] ?? cup[0]),
    copy: () => rigged(dice.copy(), draws.slice(drawn)),
  };
}

/** A copy of a game with a world's secrets, cup and dice. It records its events. */
export function copyInWorld(game: Game, side: Side, { secrets, cup, dice, draws }: World): Game {
  const enemy = enemyOf(side);
  const copy = { ...copyGame(game, rigged(dice.copy(), draws)), cup: [...cup], events: [] };
  copy.secrets[enemy] = secrets[enemy];
  return copy;
}
