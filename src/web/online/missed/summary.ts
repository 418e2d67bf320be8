// What a player missed, in words, the gravest first. It reads only the events that he may see.
import { SIDE_NAMES, type Side } from '../../../battle/index.ts';
import { foldEvent, hexesOnMap, startingPosition, type EventOf } from '../../../rules/index.ts';
import { describeSide, type Text } from '../../../text/index.ts';
import { placeName } from '../../play/briefing/places.ts';
import { eventsOf, type ReceivedGame } from '../connection/received-game.ts';
import { isLoss } from './clashes.ts';
import { attacks, losses, objectives } from './fighting.ts';
import {
  unitItemsBySide,
  formationsOf,
  grouped,
  itemOfEvent,
  moraleItems,
  eventsOfType,
  type SummaryItem,
  type MissedSpan,
} from './items.ts';

const PARTS = ['losses', 'objectives', 'attacks', 'forYou', 'arrivals', 'moves'] as const;

export interface SummaryPart {
  readonly name: (typeof PARTS)[number];
  readonly items: readonly SummaryItem[];
}

/** What the player's deputy and standing orders did for him. */
function forYou(span: MissedSpan): SummaryItem[] {
  const { text, now, missed } = span;
  const absences = grouped(eventsOfType(missed, 'inAbsence'), ({ by }) => by).map((notes): SummaryItem => {
    const [{ by, side }] = notes;
    const formations = notes.flatMap((note) => note.formations);
    const units = [...now.battle.units.keys()].filter((unit) =>
      formations.includes(now.battle.units[unit].formation),
    );
    const words = text.t(`app.missed.acted.${by}`, { names: formationsOf(span, units) });
    return { kind: 'inAbsence', side, words, hexes: hexesOnMap(now, units) };
  });
  const orders = grouped(eventsOfType(missed, 'standingOrder'), (note) => itemOfEvent(span, note).words).map(
    (notes) => ({
      ...itemOfEvent(span, notes[0]),
      detail: notes.length > 1 ? text.t('app.missed.times', { times: notes.length }) : undefined,
      hexes: hexesOnMap(
        now,
        notes.flatMap(({ units }) => units),
      ),
      isMinor: true,
    }),
  );
  return [...absences, ...orders];
}

/** The reinforcements that entered, worded as the briefing announces them. */
function arrivals(span: MissedSpan): SummaryItem[] {
  const { text, now, missed } = span;
  const { battle } = now;
  const sideOf = ({ units }: EventOf<'moved'>): Side => battle.units[units[0]].side;
  const entries = eventsOfType(missed, 'moved').filter(({ how }) => how === 'enter');
  const troops = grouped(entries, (entry) => [sideOf(entry), entry.path[0]].join()).map(
    (column): SummaryItem => {
      const [side, [hex], units] = [sideOf(column[0]), column[0].path, column.flatMap((each) => each.units)];
      const words = text.t('app.briefing.announce.troops', {
        side: text.t(`app.briefing.whose.${SIDE_NAMES[side]}`),
        army: text.armies[side],
        names: formationsOf(span, units),
        hex: battle.grid.name(hex),
        place: placeName(text, battle, hex),
      });
      return { kind: 'troops', side, words, hexes: [...hexesOnMap(now, units), hex] };
    },
  );
  const others = missed.filter(
    (event) => event.type === 'reserve' || (event.type === 'commander' && event.how === 'enter'),
  );
  return [...troops, ...others.map((event) => itemOfEvent(span, event))];
}

function moves(span: MissedSpan): SummaryItem[] {
  const { text, then, now, missed } = span;
  const { step } = now.position;
  const moved = eventsOfType(missed, 'moved').flatMap(({ how, units }) => (how === 'move' ? units : []));
  const marches = grouped([...new Set(moved)], (unit) => now.battle.units[unit].side).map(
    (units): SummaryItem => {
      const { side } = now.battle.units[units[0]];
      return {
        kind: 'moved',
        side,
        words: text.t('app.missed.units.moved', { side: describeSide(text, side), count: units.length }),
        detail: formationsOf(span, units),
        hexes: hexesOnMap(now, units),
      };
    },
  );
  const hurt = missed.filter(isLoss).map(({ unit }) => unit);
  // Includes a unit that lost a step and regained it, which the losses do not list.
  const rallied = [...step.keys()].filter(
    (unit) => step[unit] < then.position.step[unit] + Number(hurt.includes(unit)),
  );
  return [...marches, ...unitItemsBySide(span, 'rallied', rallied), ...moraleItems(span, false)];
}

const ITEMS_BY_PART = { losses, objectives, attacks, forYou, arrivals, moves };

/** Only the parts that have something to tell. */
export function summaryOf(
  text: Text,
  { view, opening, entries }: Pick<ReceivedGame, 'view' | 'opening' | 'entries'>,
  since: number,
): SummaryPart[] {
  const { battle, scenario } = view;
  const seen = [...opening, ...eventsOf(entries.slice(0, since))];
  const missed = eventsOf(entries.slice(since));
  const position = startingPosition(battle, scenario);
  for (const event of seen) foldEvent(battle, scenario, position, event);
  const span = { text, then: { ...view, position }, now: view, events: [...seen, ...missed], missed };
  return PARTS.map((name) => ({ name, items: ITEMS_BY_PART[name](span) })).filter(
    ({ items }) => items.length > 0,
  );
}
