import {
  readBattle,
  scenarioOf,
  sideNamed,
  type Battle,
  type Scenario,
  type Side,
} from '../../../battle/index.ts';
import { formsOf, isEqual, readSituation } from '../../../record/index.ts';
import type { GameEvent, View } from '../../../rules/index.ts';
import type { Update, Welcome } from '../../../table/index.ts';

export interface ReceivedEntry {
  readonly side: Side;
  readonly follows: boolean;
  readonly events: readonly GameEvent[];
}

/** All that the server has shown this page of a game. */
export interface ReceivedGame extends Pick<
  Update,
  'revision' | 'settled' | 'stamp' | 'receipt' | 'restores' | 'seed' | 'seat'
> {
  readonly view: View;
  readonly opening: readonly GameEvent[];
  readonly entries: readonly ReceivedEntry[];
}

interface Before extends Pick<ReceivedGame, 'opening' | 'entries'> {
  readonly view: { readonly battle: Battle; readonly scenario: Scenario; readonly side: Side | null };
}

/** Applies an update. Throws if the page cannot read it, as when the page is older than the server. */
export function updated(
  { view: { battle, scenario, side }, opening, entries }: Before,
  update: Update,
): ReceivedGame {
  const { revision, settled, stamp, receipt, restores, seed, seat } = update;
  const form = formsOf(battle).event;
  const added = update.entries.map((entry) => ({
    side: sideNamed(entry.side),
    follows: entry.follows,
    events: entry.events.map((event) => form.read(event)),
  }));
  return {
    revision,
    settled,
    stamp,
    receipt,
    restores,
    seed,
    seat,
    view: { ...readSituation(battle, scenario, update.view), side },
    opening,
    entries: [...entries.slice(0, update.from), ...added],
  };
}

/** `known` is reused if it is the game's battle, which saves working out its tables again. */
export function firstReceived({ start, seat, update }: Welcome, known: Battle): ReceivedGame {
  const battle = isEqual(start!.battle, known.data) ? known : readBattle(start!.battle);
  const view = { battle, scenario: scenarioOf(battle, start!.scenario)!, side: seat && sideNamed(seat.side) };
  const opening = start!.opening.map((event) => formsOf(battle).event.read(event));
  return updated({ view, opening, entries: [] }, update);
}

/** When the game last went back to a backup; 0 if never. */
export function restoredAt({ restores }: ReceivedGame): number {
  return restores.at(-1)?.at ?? 0;
}

export function eventsOf(entries: readonly ReceivedEntry[]): GameEvent[] {
  return entries.flatMap(({ events }) => events);
}
