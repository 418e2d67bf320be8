import { expect } from 'vitest';
import { Brawler } from '../../../src/ai/index.ts';
import { deciders, PASS, Random, type Action, type View } from '../../../src/rules/index.ts';
import type { Gesture } from '../../../src/table/index.ts';
import type { Client } from './client.ts';

export const acting = (action: Action): Gesture => ({ kind: 'act', action });
export const PASSING = acting(PASS);
export const RESIGNING = acting({ type: 'resign' });

/** Plays a gesture that must be accepted, and waits until all have been told. */
export async function playFor(clients: readonly Client[], side: number, gesture: Gesture) {
  expect(await clients[side].play(gesture)).toBeNull();
  await Promise.all(clients.map((client) => client.reach(clients[side].received.revision)));
}

/** Two combat-seeking players, each from what its own socket has shown it. */
export async function playOn(
  clients: readonly Client[],
  stop: (view: View, played: number) => boolean,
  phrase = 'on',
) {
  const player = new Brawler(Random.from(phrase));
  for (let played = 0; !stop(clients[0].received.view, played); played++) {
    const [side] = deciders(clients[0].received.view);
    if (side === undefined) return;
    await playFor(clients, side, acting(player.decide(clients[side].received.view, side)));
  }
}
