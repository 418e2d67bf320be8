import { SIDE_NAMES, type FacingName, type SideName } from '../battle/index.ts';
import { resultOf, writeSituation, type NamedAction, type Result } from '../record/index.ts';
import {
  deciders,
  decisionOf,
  pointsOf,
  type Decision,
  type GameEvent,
  type View as EngineView,
} from '../rules/index.ts';

export interface UnitView {
  /** A hex number, `waiting` or `gone`. */
  readonly hex: string;
  readonly facing: FacingName;
  readonly step: 'goodOrder' | 'disordered' | 'routed' | 'eliminated';
  readonly square: boolean;
  /** What both sides know of its orders. */
  readonly status: 'unshown' | 'ordered' | 'unordered';
}

/** What one side knows, as plain data. */
export interface View {
  readonly scenario: string;
  readonly turn: number;
  /** Null once the game is over. In phase A both sides may be deciding. */
  readonly decision: { readonly kind: Decision['kind']; readonly sides: readonly SideName[] } | null;
  /** The marker whose activation is under way. */
  readonly marker: string | null;
  readonly played: readonly string[];
  /** By id. */
  readonly units: Readonly<Record<string, UnitView>>;
  readonly commanders: Readonly<Record<SideName, string>>;
  /** By objective hex. */
  readonly control: Readonly<Record<string, SideName>>;
  readonly points: Readonly<Record<SideName, number>>;
  /** Null until the game is over. */
  readonly winner: Result | null;
  /** The side's own sealed orders. */
  readonly orders: Omit<Extract<NamedAction, { type: 'orders' }>, 'type'> | null;
}

/** What a view was made from. It holds no more than the view's side knows. */
interface ViewSource {
  readonly view: EngineView;
  readonly history: () => readonly GameEvent[];
  /** The same for every view of one game. */
  readonly identity: object;
  /** Grows with each action. */
  readonly moment: number;
}

const SOURCE = Symbol('source');

export function sourceOf(view: View): ViewSource {
  if (SOURCE in view) return view[SOURCE] as ViewSource;
  throw new TypeError('The computer needs a game from startGame or openGame');
}

/** Attaches the source as a non-enumerable symbol, so that the view still prints and compares as plain data. */
export function viewFrom(source: ViewSource): View {
  return Object.defineProperty(nameView(source.view), SOURCE, { value: source });
}

function nameView(view: EngineView): View {
  const { position, play, secrets } = writeSituation(view);
  const decision = decisionOf(view);
  const [french, allied] = pointsOf(view);
  return {
    scenario: view.scenario.id,
    turn: position.turn,
    decision: decision && { kind: decision.kind, sides: deciders(view).map((side) => SIDE_NAMES[side]) },
    marker: play.activation?.marker ?? null,
    played: play.played,
    units: Object.fromEntries(
      Object.entries(position.units).map(([id, unit]) => [
        id,
        { ...unit, status: play.status[id] ?? 'unshown' },
      ]),
    ),
    commanders: position.commanders,
    control: Object.fromEntries(position.control.map(({ hex, side }) => [hex, side])),
    points: { french, allied },
    winner: decision ? null : resultOf(view),
    orders: secrets.french ?? secrets.allied,
  };
}
