import {
  BattleError,
  checkBattle,
  scenarioOf,
  SIDE_NAMES,
  sideNamed,
  standardBattle,
  type Battle as EngineBattle,
  type Side,
  type SideName,
} from '../battle/index.ts';
import { FormError, formsOf, type NamedAction, type NamedEvent } from '../record/index.ts';
import { freshSeed, legalActions, refusal, seedFrom, type Refusal } from '../rules/index.ts';
import { openSeating, printSeating, Table, TWO_PEOPLE, type Seating } from '../table/index.ts';
import { viewFrom, type View } from './view.ts';

/** A checked battle. Only its data is promised; the rest is the engine's. */
export type Battle = Pick<EngineBattle, 'data'>;

export interface Game {
  /** What a side knows; without one, what is public. */
  view(side?: SideName): View;
  /** The history as a side knows it; without one, what is public. */
  events(side?: SideName): NamedEvent[];
  /** Every action open to a side, lazily: a movement step has thousands. None if it is not deciding. */
  options(side: SideName): Iterable<NamedAction>;
  /** Plays an action and returns null, or returns why it is refused and changes nothing. */
  apply(side: SideName, action: NamedAction): Refusal | null;
  /** The text of a save file. It holds both sides' secrets and the seed. */
  save(): string;
}

export function parseSide(name: SideName): Side {
  if (!SIDE_NAMES.includes(name)) throw new RangeError(`A side is "french" or "allied", not "${name}"`);
  return sideNamed(name);
}

function gameAt(seating: Seating): Game {
  const { table } = seating;
  const forms = formsOf(table.record.game.battle);
  const viewer = (name?: SideName): Side | null => (name === undefined ? null : parseSide(name));
  const identity = {};
  return {
    view: (side) =>
      viewFrom({
        view: table.view(viewer(side)),
        history: () => table.events(viewer(side)),
        identity,
        moment: table.record.entries.length,
      }),
    events: (side) => table.events(viewer(side)).map((event) => forms.event.write(event)),
    *options(name) {
      const side = parseSide(name);
      for (const action of legalActions(table.view(side), side)) yield forms.action.write(action);
    },
    apply(side, action) {
      try {
        return table.act(parseSide(side), forms.action.read(action));
      } catch (error) {
        if (error instanceof FormError) return refusal('malformed');
        throw error;
      }
    },
    save: () => printSeating(seating),
  };
}

/** The standard battle, or one from its data. Throws a `BattleError` that lists every fault. */
export function loadBattle(data?: unknown): Battle {
  if (data === undefined) return standardBattle();
  const { battle, faults } = checkBattle(data);
  if (!battle) throw new BattleError(faults);
  return battle;
}

/** The same seed, any text, gives the same dice and draws; without one they are fresh. */
export function startGame(battle: Battle, scenario: string, seed?: string): Game {
  const loaded = ('grid' in battle ? battle : loadBattle(battle.data)) as EngineBattle;
  const found = scenarioOf(loaded, scenario);
  if (!found) throw new RangeError(`The battle has no scenario "${scenario}"`);
  const table = Table.start(loaded, found, seed === undefined ? freshSeed() : seedFrom(seed));
  return gameAt({ table, seats: TWO_PEOPLE });
}

/** Opens a save file's text or bytes. Throws a `SaveError` that says what is wrong with it. */
export function openGame(file: string | Uint8Array | ArrayBuffer): Game {
  return gameAt(openSeating(file instanceof ArrayBuffer ? new Uint8Array(file) : file));
}
