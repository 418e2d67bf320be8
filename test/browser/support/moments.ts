import { Brawler } from '../../../src/ai/index.ts';
import {
  advanceOptions,
  decisionOf,
  declaredAttack,
  forcedDestinations,
  mustPursue,
  Random,
  reactingHex,
  recoilPaths,
  shockOptions,
  UNSHOWN,
  WAITING,
  type Action,
  type Decision,
  type View,
} from '../../../src/rules/index.ts';
import { nextView, saveOf, tableFor } from './mirror.ts';

type Wanted = (action: Action, view: View, step: Decision) => boolean;

function at(kind: Decision['kind'], type: Action['type']): Wanted {
  return (action, _, step) => step.kind === kind && action.type === type;
}

function under(marker: string, type: Action['type']): Wanted {
  return (action, { battle, play }) =>
    play.activation?.marker === battle.markerById.get(marker) && !play.attack && action.type === type;
}

/** Every kind of decision, and the variants that take other clicks. */
const WANTED = {
  deployment: at('deploy', 'face'),
  'orders with reserves': (action) =>
    action.type === 'orders' && action.reserves.length > 1 && action.specials.length > 0,
  'orders with a pair': (action, { position }) =>
    action.type === 'orders' && action.pair !== null && position.turn > 5,
  'pick of a division': (action, { battle }) =>
    action.type === 'pick' && battle.markers[action.marker].kind === 'division',
  'initiative test': at('status', 'test'),
  fire: at('fire', 'fire'),
  'move of a stack': (action, { position }) =>
    action.type === 'move' && action.units.length > 1 && position.hex[action.units[0]] >= 0,
  'entry of a stack': (action, { position }) =>
    action.type === 'move' && action.units.length > 1 && position.hex[action.units[0]] === WAITING,
  'turn on the spot': (action, { position }) =>
    action.type === 'move' && position.hex[action.units[0]] === action.to,
  'square as a move': at('move', 'square'),
  'move out of square': (action, { position }) => action.type === 'move' && position.square[action.units[0]],
  charge: at('move', 'charge'),
  'shock by some of those able': (action, view, { kind }) =>
    kind === 'combat' &&
    action.type === 'shock' &&
    shockOptions(view).some(
      ({ target, able }) => target === action.target && able.length > action.units.length,
    ),
  'shock on several hexes': (action, view, { kind }) =>
    kind === 'combat' &&
    action.type === 'shock' &&
    declaredAttack(view, action.units, action.target).others.length > 0,
  'reaction of a hex taken in': (action, view, { kind }) =>
    kind === 'reactionFire' && action.type === 'fire' && reactingHex(view) !== view.play.attack!.target,
  'forced march': (action, view) =>
    action.type === 'move' && forcedDestinations(view, action.units).includes(action.to),
  'test under Ney': under('ney', 'test'),
  'move under Ney': (action, view, step) =>
    under('ney', 'move')(action, view, step) &&
    'units' in action &&
    view.play.status[action.units[0]] === UNSHOWN,
  'shock under Ney': under('ney', 'shock'),
  'test under Orange': under('orange', 'test'),
  salvo: at('salvo', 'salvo'),
  evasion: at('evade', 'evade'),
  'square against a charge': at('square', 'square'),
  'counter-charge': at('counterCharge', 'counterCharge'),
  'reaction fire': at('reactionFire', 'fire'),
  recoil: at('recoil', 'recoil'),
  'recoil by one of several ways': (action, view, step) =>
    step.kind === 'recoil' &&
    action.type === 'recoil' &&
    recoilPaths(view, step.units).filter((path) => path.at(-1) === action.path.at(-1)).length > 1,
  'advance of one party among several': (_, view, step) =>
    step.kind === 'advance' && [...advanceOptions(view, step)].length > 1,
  'advance declined': at('advance', 'pass'),
  breakthrough: (action, view, step) =>
    step.kind === 'breakthrough' && action.type === 'shock' && !mustPursue(view, step),
  pursuit: (_, view, step) => step.kind === 'breakthrough' && mustPursue(view, step),
  'counter-advance': at('counterAdvance', 'advance'),
  'counter-shock': at('counterShock', 'shock'),
  'commander’s entry': (_, { position }, step) =>
    step.kind === 'commander' && position.commander[step.side] === WAITING,
  'commander’s move': at('commander', 'commander'),
} satisfies Record<string, Wanted>;

export type MomentName = keyof typeof WANTED;
export const MOMENT_NAMES = Object.keys(WANTED) as MomentName[];

/** A save made at a prompt, and the answer that the player went on to give. */
export interface Moment {
  readonly save: string;
  readonly action: Action;
}

const MOST_GAMES = 200;

function* search(found: Map<MomentName, Moment>): Generator<void, void, void> {
  for (let game = 0; game < MOST_GAMES; game++) {
    const table = tableFor('QB1', `moment ${game}`);
    const player = new Brawler(Random.from(`moment ${game}`));
    for (let view = nextView(table); view.side !== null; view = nextView(table)) {
      const action = player.decide(view, view.side);
      for (const name of MOMENT_NAMES) {
        if (found.has(name) || !(WANTED[name] as Wanted)(action, view, decisionOf(view)!)) continue;
        found.set(name, { save: saveOf(table), action });
        yield;
      }
      table.act(view.side, action);
    }
  }
}

const found = new Map<MomentName, Moment>();
const searching = search(found);

/** The first such moment in a fixed run of seeded games, which is played only as far as needed. */
export function moment(name: MomentName): Moment {
  while (!found.has(name)) if (searching.next().done) throw new Error(`No ${name} in ${MOST_GAMES} games`);
  return found.get(name)!;
}
