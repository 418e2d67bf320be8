import { Brawler } from '../../../src/ai/index.ts';
import { decisionOf, Random, type Action, type Decision } from '../../../src/rules/index.ts';
import { nextView, saveOf, tableFor } from './mirror.ts';

type Kind = Decision['kind'];

/** Every kind of decision. `tsc` does not check this file, so add a new kind by hand. */
const KNOWN: Record<Kind, null> = {
  deploy: null,
  orders: null,
  pick: null,
  status: null,
  fire: null,
  move: null,
  combat: null,
  salvo: null,
  evade: null,
  square: null,
  counterCharge: null,
  reactionFire: null,
  recoil: null,
  advance: null,
  breakthrough: null,
  counterAdvance: null,
  counterShock: null,
  commander: null,
};

export const KINDS = Object.keys(KNOWN) as Kind[];

/** About one game in forty meets them all. The search starts at one that does. */
const FIRST_TRIED = 37;

export interface Rehearsal {
  readonly phrase: string;
  readonly steps: readonly { readonly kind: Kind; readonly action: Action }[];
}

/** A seeded QB1, fought hard throughout, that meets every kind of prompt. */
export function rehearse(): Rehearsal {
  for (let game = FIRST_TRIED; game < FIRST_TRIED + 400; game++) {
    const phrase = `screens ${game}`;
    const table = tableFor('QB1', phrase);
    const player = new Brawler(Random.from(phrase));
    const steps = [];
    for (let view = nextView(table); view.side !== null; view = nextView(table)) {
      steps.push({ kind: decisionOf(view)!.kind, action: player.decide(view, view.side) });
      table.act(view.side, steps.at(-1)!.action);
    }
    if (new Set(steps.map(({ kind }) => kind)).size === KINDS.length) return { phrase, steps };
  }
  throw new Error('No game meets every kind of prompt');
}

/** The saves made before these steps. */
export function savesAt({ phrase, steps }: Rehearsal, places: readonly number[]): Map<number, string> {
  const table = tableFor('QB1', phrase);
  const saves = new Map<number, string>();
  steps.forEach(({ action }, place) => {
    if (places.includes(place)) saves.set(place, saveOf(table));
    table.act(nextView(table).side!, action);
  });
  return saves;
}
