import { describe, expect, test } from 'vitest';
import { append, openSave, printSave, startRecord, writeSave } from '../../src/record/index.ts';
import { isOver, viewOf, type View } from '../../src/rules/index.ts';
import { NO_FOCUS } from '../../src/web/board/focus.ts';
import { momentsOf } from '../../src/web/debrief/replay/moments.ts';
import { stepFrom, stopsOf } from '../../src/web/debrief/replay/stops.ts';
import { sceneOf } from '../../src/web/play/map/scene.ts';
import { newTable, playUntil } from '../support/games.ts';

function drawn(view: View) {
  const { counters, flags, arrows } = sceneOf({
    view,
    offer: undefined,
    preview: null,
    news: [],
    highlighted: [],
    focus: NO_FOCUS,
  });
  return { counters, flags, arrows };
}

describe.each(['QB1', 'QB2'])('the moments of a game of %s', (scenario) => {
  const { record } = playUntil(newTable('replayed', scenario), 'replayed');
  const moments = momentsOf(record);

  test('tell every event once, and only the last is over', () => {
    expect(moments.flatMap(({ events }) => events)).toEqual([
      ...record.opening,
      ...record.entries.flatMap(({ events }) => events),
    ]);
    expect(moments.filter(({ view }) => isOver(view))).toEqual([moments.at(-1)]);
    expect(moments.filter(({ after }) => record.entries[after]?.follows)).toEqual([]);
  });

  test('are drawn as the game itself would be with both sides’ orders open', () => {
    const rerun = startRecord(record.game.battle, record.game.scenario, record.seed);
    let compared = 0;
    for (const { after, view } of moments) {
      for (const { side, action, follows } of record.entries.slice(rerun.entries.length, after))
        append(rerun, side, action, follows);
      const { position, play, secrets } = rerun.game;
      expect(JSON.stringify(view.position)).toBe(JSON.stringify(position));
      // The replay shows orders before they are sealed, and veils attackers as soon as they declare.
      if (secrets.includes(null) || play.attack) continue;
      expect([view.play.played, view.play.activation?.units]).toEqual([play.played, play.activation?.units]);
      expect(JSON.stringify(drawn(view)), `after ${after}`).toBe(
        JSON.stringify(drawn({ ...viewOf(rerun.game, null), secrets })),
      );
      compared++;
    }
    expect(compared).toBeGreaterThan(moments.length / 2);
  });

  test('do not depend on the actions, which the rules may no longer allow', () => {
    const save = JSON.parse(printSave(writeSave(record)));
    for (const entry of save.entries) entry.action = { type: 'counterCharge' };
    const shown = (list: typeof moments) => list.map(({ view }) => JSON.stringify(drawn(view)));
    expect(shown(momentsOf(openSave(JSON.stringify(save), record.game.battle)))).toEqual(shown(moments));
  });

  test('point at each shock from next to it, wherever the attackers end up', () => {
    moments.forEach(({ events, attacks }) => {
      const arrows = attacks.map(({ hexes: [from, to] }) => [to, record.game.battle.grid.distance(from, to)]);
      for (const event of events.filter((each) => each.type === 'shock'))
        for (const hex of [event.target, ...(event.others ?? [])]) expect(arrows).toContainEqual([hex, 1]);
    });
  });

  test('are stepped through by turn, from the start to the end and back', () => {
    const stops = stopsOf(moments);
    const { firstTurn, lastTurn } = record.game.scenario.data;
    const walk = (from: number, forward: boolean): number[] => {
      const next = stepFrom(stops, from, 'turn', forward);
      return next === from ? [from] : [from, ...walk(next, forward)];
    };
    const turns = Array.from({ length: lastTurn - firstTurn + 1 }, (_, place) => firstTurn + place);
    expect(walk(0, true).map((at) => moments[at].turn)).toEqual([null, ...turns, lastTurn]);
    expect(walk(moments.length - 1, false)).toEqual(walk(0, true).reverse());
  });
});
