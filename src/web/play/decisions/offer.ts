import type { Destination } from '../../../ai/warnings/danger.ts';
import type { Facing, Hex, Side, Unit } from '../../../battle/index.ts';
import {
  NO_ORDERS,
  refusalOf,
  type Action,
  type ActionOf,
  type Orders,
  type ForcedMarchBar,
  type Refusal,
  type View,
} from '../../../rules/index.ts';
import { describeHexes, describeUnits, type Text } from '../../../text/index.ts';
import type { ArrowScene, GhostScene, HighlightScene } from '../../board/scene.ts';
import type { Odds } from './odds.ts';

/** An action that ends with units in a hex, with a facing. */
export type Relocation = ActionOf<'move' | 'charge' | 'advance' | 'evade'>;

/** What a player has chosen so far, on the way to an action. */
export interface Selection {
  readonly units: readonly Unit[];
  readonly target: Hex | null;
  readonly to: Hex | null;
  readonly orders: Orders;
  /** What the next hex chosen is for: a whole formation's march, or an evasion whose facing is asked. */
  readonly mode: 'march' | 'facing' | null;
  /** The player has been told that orders are left unspent, or that the activation has done nothing. */
  readonly warned: boolean;
  /** The player has just been stopped from ending the step, to be told of an oversight. */
  readonly stopped?: boolean;
  /** The move just made, whose facing can still be changed. */
  readonly made: { readonly action: Relocation; readonly facings: readonly Facing[] } | null;
}

export const NOTHING: Selection = {
  units: [],
  target: null,
  to: null,
  orders: NO_ORDERS,
  mode: null,
  warned: false,
  made: null,
};

/** What a decision is worked out from. */
export interface DecisionContext {
  readonly side: Side;
  /**
   * The deciding side's view, secrets included. Draw from `shown` wherever it is enough, since the enemy may
   * share the screen.
   */
  readonly view: View;
  /** What all who are at the screen may know. */
  readonly shown: View;
  readonly selection: Selection;
  readonly text: Text;
}

/** The engine's refusal and, for a hex that a forced march would reach, the condition that is not met. */
export interface DetailedRefusal extends Refusal {
  readonly forcedMarch?: {
    readonly bar: ForcedMarchBar | 'endsNear' | 'held' | 'noWay';
    /** A forced march may not come within this many hexes of the enemy. */
    readonly distance: number;
  };
}

/** What the responses that play something have in common. `selection` is the one to start from afterwards. */
interface PlayingResponse {
  readonly selection: Selection;
  /** A subordinate plays on after it without asking, so it cannot be undone. */
  readonly goesOn?: boolean;
}

/** What a click does: change the selection, play a gesture, or show a refusal. `Session.respond` carries it out. */
export type Response =
  | { readonly kind: 'select'; readonly selection: Selection }
  /** `redo` takes the last gesture back first. */
  | (PlayingResponse & { readonly kind: 'act' | 'redo'; readonly action: Action })
  | (PlayingResponse & { readonly kind: 'march'; readonly actions: readonly Action[] })
  | { readonly kind: 'refuse'; readonly refusal: DetailedRefusal };

/** A button that answers the prompt. */
export interface Choice {
  /** Unique among the choices of one prompt. */
  readonly id: string;
  readonly label: string;
  readonly response: Response;
  /** Highlighted on the map while the button is pointed at. */
  readonly hexes?: readonly Hex[];
  /** It is a convenience, not the prompt's answer. */
  readonly minor?: boolean;
  readonly key?: string;
}

export interface CounterChoice {
  readonly unit: Unit;
  readonly pressed: boolean;
  readonly response: Response;
}

/** The compass: the arrows around a hex by which a facing is chosen. */
export interface FacingChoice {
  readonly hex: Hex;
  readonly facings: readonly Facing[];
  readonly suggested: Facing | null;
  /** The facings from which an attack would take in a second hex. */
  readonly owing?: readonly Facing[];
  /** The facings that lessen a danger. */
  readonly safer?: readonly Facing[];
  readonly choose: (facing: Facing) => Response;
}

/** A few words on what the map shows, with the rule behind them. */
export interface Caption {
  /** The mark that it explains. */
  readonly mark?: 'forced' | 'owed' | 'danger' | 'oversight';
  readonly title?: string;
  readonly text: string;
  /** What could be done about it. */
  readonly advice?: string;
  readonly rule: string;
}

/** What pointing at a hex adds to an offer. */
export interface Preview {
  readonly arrows: readonly ArrowScene[];
  readonly highlights?: readonly HighlightScene[];
  readonly odds?: readonly Odds[];
  readonly captions?: readonly Caption[];
  readonly note?: string;
  /** Where the selected units would end up, for the warnings to judge. */
  readonly destination?: Destination;
}

/** A decision as the screen presents it: what is lit, the odds, and the response to each possible click. */
export interface Offer {
  /** Asked in place of the decision's own question. */
  readonly question?: string;
  readonly hint: string;
  readonly warning?: string;
  readonly ready?: readonly Unit[];
  readonly selected?: readonly Unit[];
  readonly highlights?: readonly HighlightScene[];
  readonly arrows?: readonly ArrowScene[];
  /** The attacks that the last move sets up or risks. Unlike `arrows`, they do not replace that move's own arrow. */
  readonly extraArrows?: readonly ArrowScene[];
  /** Where a proposal would leave its units. */
  readonly ghosts?: readonly GhostScene[];
  readonly compass?: FacingChoice;
  /** Where each choice would leave its units, for the warnings to judge when there is no compass. */
  readonly destinations?: readonly Destination[];
  /** Counters to choose among off the map: a stack, a tray of reinforcements, attackers. */
  readonly counters?: readonly CounterChoice[];
  readonly odds?: readonly Odds[];
  readonly captions?: readonly Caption[];
  readonly choices?: readonly Choice[];
  /** The label of the button that passes; absent if there is none. */
  readonly pass?: string;
  /** The response to a click on a hex, and on the counter there if one was hit. */
  readonly pick?: (hex: Hex, unit: Unit | null) => Response | null;
  /** The response to a click on a unit's name, where a click on its hex could mean something else. */
  readonly take?: (unit: Unit) => Response;
  readonly preview?: (hex: Hex) => Preview | null;
}

export function select(selection: Partial<Selection>): Response {
  return { kind: 'select', selection: { ...NOTHING, ...selection } };
}

export function act(action: Action, next: Partial<Selection> = {}): Response {
  return { kind: 'act', action, selection: { ...NOTHING, ...next } };
}

/** Why the engine would refuse this action, as a response; null if it would not. */
export function refused({ view, side }: DecisionContext, action: Action): Response | null {
  const refusal = refusalOf(view, side, action);
  return refusal && { kind: 'refuse', refusal };
}

export function highlight(kind: HighlightScene['kind'], hexes: readonly Hex[]): HighlightScene[] {
  return [...new Set(hexes)].map((hex) => ({ hex, kind }));
}

/** Of these units, the one that was hit or else the first in its hex. */
export function unitAt(
  { view }: DecisionContext,
  among: readonly Unit[],
  hex: Hex,
  hit: Unit | null,
): Unit | undefined {
  const there = among.filter((unit) => view.position.hex[unit] === hex);
  return there.find((unit) => unit === hit) ?? there[0];
}

export function unitNamesOf({ view, text }: DecisionContext, units: readonly Unit[]): string {
  return describeUnits(text, view.battle, units);
}

export function hexNumbersOf({ view, text }: DecisionContext, hexes: readonly Hex[]): string {
  return describeHexes(text, view.battle, hexes);
}
