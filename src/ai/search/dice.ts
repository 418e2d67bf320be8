import { DIE_FACES, type Chance, type Random } from '../../rules/index.ts';

/** So many rolls of each sample are spread evenly; a playout seldom needs more. */
const ROLLS = 48;

/** One sample's rolls and draws. Copies start where it stands. */
class Sample implements Chance {
  private readonly rolls: Uint8Array;
  private readonly draws: Float64Array;
  private rolled: number;
  private drawn: number;

  constructor(rolls: Uint8Array, draws: Float64Array, rolled = 0, drawn = 0) {
    this.rolls = rolls;
    this.draws = draws;
    this.rolled = rolled;
    this.drawn = drawn;
  }

  roll(): number {
    return this.rolls[this.rolled++ % this.rolls.length];
  }

  draw(cup: readonly number[]): number {
    return Math.floor(this.draws[this.drawn++ % this.draws.length] * cup.length);
  }

  copy(): Sample {
    return new Sample(this.rolls, this.draws, this.rolled, this.drawn);
  }
}

/**
 * Samples of the dice and the cup, for every choice to be tried against. Over the samples each nth roll shows each face
 * about equally often, and each nth draw each marker, so a few samples go as far as many taken by lot.
 */
export function samplesOf(count: number, random: Random): Chance[] {
  const places = Array.from({ length: count }, (_, place) => place);
  const spread = (): number[] => {
    const offset = random.below(1024) / 1024;
    return random.shuffled(places).map((place) => (place + offset) / count);
  };
  const rolls = Array.from({ length: ROLLS }, spread);
  const draws = Array.from({ length: 8 }, spread);
  return places.map(
    (place) =>
      new Sample(
        Uint8Array.from(rolls, (column) => Math.floor(column[place] * DIE_FACES)),
        Float64Array.from(draws, (column) => column[place]),
      ),
  );
}
