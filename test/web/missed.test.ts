import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { append, startRecord } from '../../src/record/index.ts';
import { ELIMINATED, pointsOf, ROUTED, viewOf, type GameEvent, type View } from '../../src/rules/index.ts';
import { createText } from '../../src/text/catalogues.ts';
import { NO_FOCUS } from '../../src/web/board/focus.ts';
import { eventsOf, type ReceivedGame } from '../../src/web/online/connection/received-game.ts';
import { clashesFrom } from '../../src/web/online/missed/clashes.ts';
import { momentsSince } from '../../src/web/online/missed/moments.ts';
import { summaryOf } from '../../src/web/online/missed/summary.ts';
import { afterOwnGesture } from '../../src/web/online/missed/use-read-progress.ts';
import { subjectOfPlayback } from '../../src/web/play/map/camera-subjects.ts';
import { sceneOf } from '../../src/web/play/map/scene.ts';
import { newTable, playUntil } from '../support/games.ts';
import { receivedOf } from '../support/received.ts';

const english = createText('en');
const { record } = playUntil(newTable('missed'), 'missed', ({ position }) => position.turn === 8);
const { battle, scenario } = record.game;
const received = receivedOf(record, ALLIED);
const turnSix = record.checkpoints.find(({ game }) => game.position.turn === 6)!;
const missed = eventsOf(received.entries.slice(turnSix.after));

/** The same game, as it was after so many entries. */
function after(count: number, rerun = startRecord(battle, scenario, record.seed)) {
  for (const { side, action, follows } of record.entries.slice(rerun.entries.length, count))
    append(rerun, side, action, follows);
  return rerun;
}

function itemsOf(part: string, seen: ReceivedGame = received, since = turnSix.after) {
  return summaryOf(english, seen, since).find(({ name }) => name === part)?.items ?? [];
}

describe('the playback of two turns', () => {
  const moments = momentsSince(received, turnSix.after);

  test('goes from the position last seen to the present one, and tells each event once', () => {
    expect(moments[0].view.position).toEqual(turnSix.game.position);
    expect(moments.at(-1)!.view.position).toEqual(record.game.position);
    expect(moments.flatMap(({ events }) => events)).toEqual(missed);
  });

  test('draws what the player would have seen at the table, and none of the enemy’s orders', () => {
    const drawn = (view: View) => ({
      ...sceneOf({ view, offer: undefined, preview: null, news: [], highlighted: [], focus: NO_FOCUS }),
      // No commander is lit as ready to move, since nothing can be moved.
      commanders: view.position.commander,
    });
    const rerun = after(0);
    const comparable = moments.filter((moment, at) => {
      const { game } = after(moment.after, rerun);
      expect(moment.view.secrets[FRENCH]).toBeNull();
      const isWhole = moment.after !== moments[at + 1]?.after;
      if (!isWhole || game.secrets.includes(null) || game.play.attack) return false;
      expect(drawn(moment.view), `after ${moment.after}`).toEqual(drawn(viewOf(game, ALLIED)));
      return true;
    });
    expect(comparable.length).toBeGreaterThan(moments.length / 3);
  });

  test('has the camera on each shock, even one whose gesture drew the next marker', () => {
    const shocks = moments.flatMap(({ view, events }) =>
      events.flatMap((event) => (event.type === 'shock' ? { event, view, events } : [])),
    );
    expect(shocks.length).toBeGreaterThan(3);
    for (const { event, view, events } of shocks) {
      expect(subjectOfPlayback(view, events).needs[0]).toContain(event.target);
      expect(events.slice(events.indexOf(event)).map(({ type }) => type)).not.toContain('marker');
    }
  });

  test('can start in the set-up', () => {
    expect(momentsSince(receivedOf(after(5), FRENCH), 0).at(-1)!.view.position).toEqual(
      after(5).game.position,
    );
  });
});

describe('the summary of two turns', () => {
  test('leads with the losses, and names each unit that is worse off once, where it stands or fell', () => {
    expect(summaryOf(english, received, turnSix.after)[0].name).toBe('losses');
    const [then, now] = [turnSix.game.position, record.game.position];
    const worse = [...now.step.keys()].filter((unit) => now.step[unit] > then.step[unit]);
    const rows = itemsOf('losses').filter(({ kind }) => kind !== 'demoralised' && kind !== 'commander');
    expect(rows.flatMap(({ hexes }) => hexes.filter((hex) => hex >= 0))).toHaveLength(worse.length);
    expect(worse.map((unit) => now.step[unit])).toContain(ELIMINATED);
    for (const unit of worse) {
      const kind = { [ELIMINATED]: 'eliminated', [ROUTED]: 'routed' }[now.step[unit]] ?? 'disordered';
      const { name, side } = battle.units[unit];
      expect(rows.find((row) => row.kind === kind && row.side === side)!.detail).toContain(name);
    }
  });

  test('gives the score with its change, and an objective that changed hands twice in one row', () => {
    const [{ hex }] = scenario.objectives;
    const holder = record.game.position.control[0];
    const events = [1 - holder, holder].map((side) => ({ type: 'control', hex, side }) as GameEvent);
    const retaken = { ...received, entries: [...received.entries, { side: holder, follows: false, events }] };
    expect(itemsOf('objectives', retaken, received.entries.length)).toMatchObject([
      { side: holder, detail: 'It changed hands 2 times', hexes: [hex] },
    ]);
    const gain = pointsOf(record.game)[FRENCH] - pointsOf(turnSix.game)[FRENCH];
    expect(itemsOf('objectives').at(-1)!.words).toContain(
      `French ${pointsOf(record.game)[FRENCH]} (+${gain})`,
    );
  });

  test('has each shock with its outcome', () => {
    const rows = itemsOf('attacks').filter(({ kind }) => kind === 'attack');
    expect(rows).toHaveLength(missed.filter(({ type }) => type === 'attack').length);
    expect(
      rows.filter(({ detail }) => /recoil/.test(detail!)).map(({ hexes, detail }) => [hexes.at(-1), detail]),
    ).toEqual(
      missed.flatMap((event) =>
        event.type === 'shock'
          ? [[event.target, expect.stringContaining(english.t(`terms.shockResult.${event.result}`))]]
          : [],
      ),
    );
  });

  test('has an attack that was declared before he left, and says when one still waits', () => {
    const declared = record.entries.findIndex(
      ({ events }, place) =>
        events.at(-1)?.type === 'attack' &&
        record.entries[place + 1].events.some(({ type }) => type === 'shock'),
    );
    expect(itemsOf('attacks', receivedOf(after(declared + 1), ALLIED), declared).at(-1)).toMatchObject({
      detail: 'under way',
      isMinor: false,
    });
    expect(itemsOf('attacks', receivedOf(after(declared + 2), ALLIED), declared + 1)).toMatchObject([
      { kind: 'attack', detail: expect.stringContaining('recoil') },
    ]);
  });

  test('lays a loss to the guns that caused it, not to the attack that they fired into', () => {
    const [attack, fire, shock] = ['attack', 'fire', 'shock'].map((wanted) =>
      missed.find(({ type }) => type === wanted)!,
    );
    const [first, second] = [0, 1].map((unit): GameEvent => ({
      type: 'step',
      unit,
      hex: 0,
      step: 1,
      rallied: false,
    }));
    expect(clashesFrom([attack, fire, first, shock, second], 0)).toMatchObject([
      { opening: attack, shock, losses: [second] },
      { opening: fire, losses: [first] },
    ]);
  });
});

test('what was played in his absence has not been looked at, and the summary says who played it', () => {
  const formation = battle.formations.findIndex(({ side }) => side === ALLIED);
  const absent = (by: 'ordersAhead' | 'subordinates', formations: number[], follows: boolean) => ({
    side: ALLIED,
    follows,
    events: [{ type: 'inAbsence', side: ALLIED, by, formations } as const],
  });
  const own = { side: ALLIED, follows: false, events: [] };
  const away: ReceivedGame = {
    ...received,
    entries: [
      ...received.entries,
      own,
      absent('ordersAhead', [], true),
      absent('subordinates', [formation], false),
    ],
  };
  expect(afterOwnGesture(away)).toBe(received.entries.length + 1);
  expect(itemsOf('forYou', away, afterOwnGesture(away)).map(({ words }) => words)).toEqual([
    'The orders that you gave ahead',
    `Your subordinates: ${battle.formations[formation].name}`,
  ]);
});
