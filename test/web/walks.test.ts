import { expect, test } from 'vitest';
import { deciders, type GameEvent, type View } from '../../src/rules/index.ts';
import { NO_FOCUS } from '../../src/web/board/focus.ts';
import { nextTracks, type Tracks } from '../../src/web/board/pieces/walks.ts';
import { sceneOf } from '../../src/web/play/map/scene.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';

const { grid } = STANDARD;

/** The way that a unit walks when it is next drawn at a hex, with these moves in the news. */
function walker(start: string) {
  let tracks: Tracks = new Map();
  const draw = (hex: string, ...paths: string[]) => {
    const moves = paths.map((path) => ({
      mover: { unit: 0 },
      path: path.split(' ').map((each) => grid.parse(each)),
    }));
    tracks = nextTracks(grid, tracks, {
      counters: [{ unit: 0, hex: grid.parse(hex) }] as never,
      commanders: [],
      moves,
    });
    return tracks
      .get('unit-0')!
      .way.map((each) => grid.name(each))
      .join(' ');
  };
  draw(start);
  return draw;
}

test('an undo walks back by the same hexes', () => {
  const draw = walker('1212');
  expect(draw('1312', '1211 1311 1312')).toBe('1212 1211 1311 1312');
  expect(draw('1212')).toBe('1312 1311 1211 1212');
});

test('news that grows is walked from where the counter was drawn', () => {
  const draw = walker('1212');
  draw('1210', '1211 1210');
  expect(draw('1208', '1211 1210', '1209', '1208')).toBe('1210 1209 1208');
});

test('a jump that no move explains is not walked', () => {
  expect(walker('1212')('2012')).toBe('');
  expect(walker('1212')('2012', '2013 2012')).toBe('');
});

test('in a whole game every unit that changes hex walks there, from neighbour to neighbour', () => {
  const table = newTable('walks');
  const draw = (before: Tracks, view: View, news: GameEvent[]) =>
    nextTracks(
      grid,
      before,
      sceneOf({ view, offer: undefined, preview: null, news, highlighted: [], focus: NO_FOCUS }),
    );
  let [tracks, told] = [draw(new Map(), table.view(null), []), 0];
  const kinds = new Set<string>();
  playUntil(table, 'walks', (game) => {
    const news = table.record.entries.slice(told).flatMap(({ events }) => events);
    const before = tracks;
    [tracks, told] = [draw(before, table.view(null), news), table.record.entries.length];
    for (const [piece, { hex, way }] of tracks) {
      const from = before.get(piece)?.hex;
      // A commander who is driven off is put on a friend, by no path.
      if (from === hex || (piece.startsWith('commander') && way.length === 0)) continue;
      expect([way[0], way.at(-1)]).toEqual([from ?? way[0], hex]);
      expect(way.slice(1).filter((each, place) => grid.distance(each, way[place]) !== 1)).toEqual([]);
      if (piece.startsWith('commander')) kinds.add('commander');
    }
    for (const event of news) if (event.type === 'moved') kinds.add(event.how);
    return deciders(game).length === 0;
  });
  expect([...kinds]).toEqual(
    expect.arrayContaining(['move', 'enter', 'charge', 'recoil', 'run', 'advance', 'commander']),
  );
});
