import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Marker } from '../../battle/index.ts';

export const DIE_FACES = 10;

/** The source of a game's rolls and draws. */
export interface Chance {
  /**
   * One d10, read 0 to 9 (0.4). `purpose` and `subject` (a unit, hex or side) identify the roll. Real dice ignore them;
   * the computer's search uses them to give the same roll the same result in each line that it compares.
   */
  roll(purpose: string, subject: number): number;
  /** The index in the cup of the marker drawn. */
  draw(cup: readonly Marker[]): number;
  /** A copy that goes on as this one would. */
  copy(): Chance;
}

const DICE_STREAM = 0;
const CUP_STREAM = 1;
const SEED_BYTES = 32;

/**
 * The chance of recorded games. The nth roll or draw is SHA-256(seed, stream, n): it cannot be foreseen without
 * the seed, a reload never rolls again, and the dice do not shift the cup.
 */
export class SeededChance implements Chance {
  /** 256 bits, in hexadecimal. */
  readonly seed: string;
  rolls: number;
  draws: number;
  /** The buffer that is hashed, with the seed already in it. Copies share it. */
  #message: Uint8Array | null = null;

  constructor(seed: string, rolls = 0, draws = 0) {
    this.seed = seed;
    this.rolls = rolls;
    this.draws = draws;
  }

  roll(): number {
    return this.number(DICE_STREAM, this.rolls++) % DIE_FACES;
  }

  draw(cup: readonly Marker[]): number {
    return this.number(CUP_STREAM, this.draws++) % cup.length;
  }

  copy(): SeededChance {
    const copy = new SeededChance(this.seed, this.rolls, this.draws);
    copy.#message = this.#message;
    return copy;
  }

  /** A 48-bit number, so that the modulo bias is far too small to measure. */
  private number(stream: number, counter: number): number {
    if (!this.#message) {
      this.#message = new Uint8Array(SEED_BYTES + 5);
      this.#message.set(hexToBytes(this.seed));
    }
    const message = this.#message;
    message[SEED_BYTES] = stream;
    for (let byte = 0; byte < 4; byte++) message[SEED_BYTES + 1 + byte] = counter >>> (24 - 8 * byte);
    const hash = sha256(message);
    let value = 0;
    for (let byte = 0; byte < 6; byte++) value = value * 256 + hash[byte];
    return value;
  }
}

export function freshSeed(): string {
  return bytesToHex(randomBytes(32));
}

/** The seed that a phrase stands for, so that a game can be named and played again. */
export function seedFrom(phrase: string): string {
  return bytesToHex(sha256(utf8ToBytes(phrase)));
}

type Generator = ReturnType<typeof xoroshiro128plus>;

/** A fast generator for playouts and players. */
export class Random implements Chance {
  private readonly generator: Generator;

  private constructor(generator: Generator) {
    this.generator = generator;
  }

  /** Phrases are hashed first, so that neighbouring ones give unrelated streams. */
  static from(phrase: string): Random {
    return new Random(xoroshiro128plus(parseInt(seedFrom(phrase).slice(0, 8), 16) | 0));
  }

  /** A new stream, seeded from this one. */
  fork(): Random {
    return new Random(xoroshiro128plus(this.below(2 ** 31)));
  }

  /** A whole number from 0 up to, and without, `count`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }

  roll(): number {
    return this.below(DIE_FACES);
  }

  draw(cup: readonly Marker[]): number {
    return this.below(cup.length);
  }

  copy(): Random {
    return new Random(this.generator.clone());
  }
}
