import type { Marker, Unit } from '../../battle/index.ts';
import { DIE_FACES } from './chance.ts';
import type { Modifier, TestKind } from './events.ts';
import type { Game } from './state.ts';

/** Called wherever a side learns something, which closes undo. */
export function reveal(game: Game): void {
  game.barrier++;
}

export function rollDie(game: Game, purpose: string, subject: number): number {
  reveal(game);
  return game.chance.roll(purpose, subject);
}

export function drawMarker(game: Game): Marker {
  reveal(game);
  const index = game.cup.length === 1 ? 0 : game.chance.draw(game.cup);
  return game.cup.splice(index, 1)[0];
}

/** Returns a modifier's value and, unless that is 0, adds the modifier to `list` if there is one. */
export function addModifier(list: Modifier[] | null, reason: Modifier['reason'], value: number): number {
  if (value !== 0) list?.push({ reason, value });
  return value;
}

/** The terms of a test, which both its odds and its roll read. */
export interface Test {
  readonly kind: TestKind;
  readonly units: readonly Unit[];
  readonly rating: number;
  readonly modifiers: readonly Modifier[];
}

function totalOf(test: Test, roll: number): number {
  let total = roll;
  for (const { value } of test.modifiers) total += value;
  return total;
}

/** 0.4: a test passes when the modified roll is at most the rating. */
export function takeTest(game: Game, test: Test): boolean {
  const roll = rollDie(game, test.kind, test.units[0]);
  const total = totalOf(test, roll);
  const passed = total <= test.rating;
  const { kind, units, rating, modifiers } = test;
  game.events?.push({ type: 'test', kind, units, rating, modifiers, roll, total, passed });
  return passed;
}

/** The chance, from 0 to 1, that a modified roll is at most a rating. */
export function chanceAtMost(rating: number, modifier = 0): number {
  return Math.min(DIE_FACES, Math.max(0, rating - modifier + 1)) / DIE_FACES;
}

export function chanceToPass(test: Test): number {
  return chanceAtMost(test.rating, totalOf(test, 0));
}

/** The chance, from 0 to 1, of each result of a table read with this modifier. */
export function chancesByResult<R extends string>(
  results: readonly R[],
  modifier: number,
  read: (total: number) => R,
): Record<R, number> {
  const chances = {} as Record<R, number>;
  for (const result of results) chances[result] = 0;
  for (let roll = 0; roll < DIE_FACES; roll++) chances[read(roll + modifier)]++;
  for (const result of results) chances[result] /= DIE_FACES;
  return chances;
}
