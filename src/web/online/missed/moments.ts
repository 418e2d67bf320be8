// The moments that a player missed, from the events that he may see and nothing else.
import { copyGame, copyPosition, newGame, Random, type GameEvent } from '../../../rules/index.ts';
import { beginTurn } from '../../../rules/play/turn.ts';
import { gesturesOf, momentsAt, type Cut, type Moment } from '../../debrief/replay/moments.ts';
import { eventsOf, type ReceivedGame } from '../connection/received-game.ts';

/** Events that change nothing on the map. */
const QUIET = ['sealed', 'planned', 'revealed', 'status', 'standingOrder', 'inAbsence', 'initiative'];

function isMarch(events: readonly GameEvent[]): boolean {
  return events.every(
    (event) =>
      [...QUIET, 'faced', 'square'].includes(event.type) ||
      (event.type === 'moved' && (event.how === 'move' || event.how === 'enter')),
  );
}

function opens({ type }: GameEvent): boolean {
  return type === 'marker' || type === 'turn';
}

/**
 * Regroups gestures for playback. One that ends a shock and draws the next marker is cut in two, since the camera
 * cannot show both. One that shows nothing joins the next, and consecutive moves are merged.
 */
function recut(gestures: readonly Cut[]): Cut[] {
  const cuts: Cut[] = [];
  let events: GameEvent[] = [];
  const cut = (after: number): void => {
    if (events.every(({ type }) => QUIET.includes(type))) return;
    const earlier = cuts.length > 0 && isMarch([...cuts.at(-1)!.events, ...events]) ? cuts.pop()!.events : [];
    cuts.push({ after, events: [...earlier, ...events] });
    events = [];
  };
  for (const { after, events: all } of gestures) {
    for (const event of all) {
      if (opens(event)) cut(after);
      events.push(event);
    }
    cut(after);
  }
  return events.length > 0 ? [...cuts, { after: gestures.at(-1)!.after, events }] : cuts;
}

/** The first moment is the game after `since` entries, and the last is the present. */
export function momentsSince(
  { view, opening, entries }: Pick<ReceivedGame, 'view' | 'opening' | 'entries'>,
  since: number,
): Moment[] {
  const seen = { after: since, events: [...opening, ...eventsOf(entries.slice(0, since))] };
  const missed = gesturesOf([], entries.slice(since)).map(({ after, events }) => ({
    after: since + after,
    events,
  }));
  // Who is in which group, and which markers are due, follows from the position as a turn begins.
  const blank = newGame(view.battle, view.scenario, Random.from(''));
  const [first, ...rest] = momentsAt([seen, ...recut(missed)], blank, (turn, position) => {
    const game = { ...copyGame(blank), position: copyPosition(position) };
    beginTurn(game, turn);
    return game;
  });
  return [{ ...first, events: [], attacks: [] }, ...rest].map((moment) => ({
    ...moment,
    view: { ...moment.view, side: view.side },
  }));
}
