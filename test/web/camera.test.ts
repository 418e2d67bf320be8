import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { CameraEvent } from '../../src/web/board/camera.ts';
import { CameraDirector, REST_MS } from '../../src/web/board/camera-director.ts';
import { POINTER_SIZE, pointersTo } from '../../src/web/board/edge-pointers.ts';
import { focusOn, thickestFirst, type Focus } from '../../src/web/board/focus.ts';
import { centredOn, isInFrame, READABLE, type Framing } from '../../src/web/board/framing.ts';
import { boxAround, centreOf } from '../../src/web/board/geometry.ts';
import { STANDARD } from '../support/field.ts';

const { grid } = STANDARD;
const PHONE = { width: 390, height: 310 };
const hexes = (names: string) => names.split(' ').map((name) => grid.parse(name));
const over = (name: string, k = 0.45, size = PHONE) => centredOn(centreOf(grid, grid.parse(name)), k, size);

/** An director over a camera that only notes where it is sent. */
function studio(opening: string, size = PHONE) {
  let tell: (event: CameraEvent) => void = () => {};
  const moves: string[] = [];
  const go = (how: string) => (view: Framing) => void (moves.push(how), (camera.destination = view));
  const camera = {
    size,
    destination: over(opening),
    fly: go('fly'),
    cut: go('cut'),
    measure: () => {},
    listen: (listener: typeof tell) => ((tell = listener), () => {}),
  };
  const director = new CameraDirector(grid, camera);
  const ask = (names: string, more: Partial<Focus> = {}, gesture: 'on' | 'off' | null = null) => {
    if (gesture) director.noteGesture(gesture === 'on');
    director.follow({ focus: { ...focusOn(hexes(names)), ...more }, compass: null, counters: [] });
  };
  ask(opening);
  moves.length = 0;
  return {
    camera,
    director,
    moves,
    ask,
    tell: (event: CameraEvent) => tell(event),
    seen: (names: string) =>
      names
        .split(' ')
        .filter((name) => isInFrame(boxAround(grid, hexes(name)), camera.destination, camera.size)),
    drag: (to: string, k = camera.destination.k, lifts = true) => {
      const event = k === camera.destination.k ? 'panned' : 'zoomed';
      tell('grabbed');
      camera.destination = over(to, k, camera.size);
      tell(event);
      if (lifts) tell('released');
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('what is asked about', () => {
  test('is shown whole if it can be read so, and the map stays if it already is', () => {
    const { ask, seen, moves } = studio('0505');
    ask('1810 2013 1608');
    expect(seen('1810 2013 1608')).toHaveLength(3);
    ask('1811 1910');
    expect(moves).toEqual(['fly']);
  });

  test('is shown from its first hex, at a readable size, when it is too spread out', () => {
    const { ask, seen, camera } = studio('1212');
    ask('0303 2512 2611 0404');
    expect(seen('0303 2512 2611 0404')).toEqual(['0303', '0404']);
    expect(camera.destination.k).toBeGreaterThanOrEqual(READABLE);
  });

  test('has one hex of each need in view before a second of any', () => {
    const { ask, seen } = studio('0303');
    ask('', { needs: [hexes('1810 1804'), hexes('1815')] });
    expect(seen('1810 1804 1815')).toEqual(['1810', '1815']);
  });

  test('is shown again when the screen is turned, unless the player has moved away', () => {
    const { ask, seen, camera, tell, drag } = studio('0303');
    ask('1810');
    camera.size = { width: 150, height: 120 };
    tell('resized');
    expect(seen('1810')).toEqual(['1810']);
    drag('0505');
    camera.size = PHONE;
    tell('resized');
    expect(seen('1810')).toEqual([]);
  });

  test('is zoomed in on from a glance at the whole map, but a scale that can be played at is kept', () => {
    const { ask, camera, drag } = studio('0303');
    drag('1312', 0.13);
    ask('1811', { isWatched: true }, 'off');
    expect(camera.destination.k).toBe(0.13);
    ask('1810', { isAsked: true }, 'on');
    expect(camera.destination.k).toBe(READABLE);
    for (const k of [0.3, 1.2]) {
      drag('0303', k);
      ask(`2010 201${k > 1 ? 1 : 2} 2016`, {}, 'on');
      expect(camera.destination.k).toBe(k);
    }
  });
});

describe('the player’s hand', () => {
  test('keeps the map still while what it chooses there can be answered', () => {
    const { ask, moves } = studio('1810');
    const spread = { step: focusOn(hexes('1810')).step, needs: [hexes('1811'), hexes('1813 1816')] };
    ask('', spread, 'on');
    expect(moves).toEqual([]);
    ask('', spread, 'off');
    expect(moves).toEqual(['fly']);
  });

  test('is never fought: a question that comes during a pan waits until it is over', () => {
    const { ask, seen, moves, drag, tell } = studio('0303');
    ask('0404', { isWatched: true });
    drag('1010', undefined, false);
    ask('2010');
    vi.advanceTimersByTime(10 * REST_MS);
    tell('released');
    vi.advanceTimersByTime(REST_MS - 1);
    drag('1012');
    vi.advanceTimersByTime(REST_MS - 1);
    expect(moves).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(seen('2010')).toEqual(['2010']);

    drag('1012');
    vi.advanceTimersByTime(10 * REST_MS);
    expect(seen('1012')).toEqual(['1012']);
  });

  test('is answered at once when its own gesture brings the next question, and only then', () => {
    const { ask, seen, drag } = studio('0303');
    drag('1010');
    ask('2012');
    expect(seen('2012')).toEqual([]);
    ask('2010', {}, 'on');
    expect(seen('2010')).toEqual(['2010']);
  });

  test('may look away from the enemy’s moves, and come back to them by a pointer', () => {
    const { ask, seen, moves, drag, director } = studio('0303');
    ask('0404', { isWatched: true });
    drag('2010');
    vi.advanceTimersByTime(REST_MS);
    ask('0808', { isWatched: true });
    vi.advanceTimersByTime(REST_MS);
    expect(moves).toEqual([]);
    director.lead(hexes('0808'));
    ask('1518', { isWatched: true });
    expect(seen('1518')).toEqual(['1518']);
  });
});

test('after secret orders the view is cut back to what it was, scale and all', () => {
  const afterLookingAt = (name: string, k: number) => {
    const { ask, drag, camera, moves } = studio('1010');
    ask('2010 0505', { isSecret: true });
    drag(name, k);
    moves.length = 0;
    ask('', { needs: [] }, 'off');
    const handingOver = { view: camera.destination, moves: [...moves] };
    ask('1518');
    return [handingOver, camera.destination];
  };
  expect(afterLookingAt('2010', 1.5)).toEqual(afterLookingAt('0505', 0.3));
  expect(afterLookingAt('2010', 1.5)[0]).toEqual({ view: studio('1010').camera.destination, moves: ['cut'] });
});

describe('pointers', () => {
  const to = (...lists: string[]) => pointersTo(grid, lists.map(hexes), over('1312'), PHONE);
  const names = (...lists: string[]) => to(...lists).map((each) => each.hexes.map((hex) => grid.name(hex)));

  test('lead to each list that is wholly out of view, and those that would touch become one', () => {
    expect(names('1312', '1313 0312', '0212', '0312', '2412')).toEqual([['0312', '0212'], ['2412']]);
  });

  test('lie at the edge that they point past', () => {
    const [north] = to('0312');
    expect(north.at.y).toBeCloseTo(POINTER_SIZE / 2);
    expect(Math.abs(north.bearing)).toBeLessThan(5);
  });

  test('step aside from a counter that is asked about', () => {
    const { x, y, k } = over('1312');
    const counter = centreOf(grid, grid.parse('1012'));
    const apart = ({ at }: ReturnType<typeof to>[0]) =>
      Math.hypot(at.x - counter.x * k - x, at.y - counter.y * k - y);
    expect(apart(to('0312')[0])).toBeLessThan(30);
    expect(apart(to('0312', '1012')[0])).toBeGreaterThan(38);
  });
});

test('of hexes that matter alike, one in the larger group comes first', () => {
  expect(hexes('2512 2611 2511')).toContain(thickestFirst(grid, hexes('0101 2512 2611 2511'))[0]);
});
