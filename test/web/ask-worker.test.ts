import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PASS, type Action } from '../../src/rules/index.ts';
import { askWorker, type AskedWorker } from '../../src/web/play/computer/ask-worker.ts';
import type { WorkerQuestion } from '../../src/web/play/computer/computer-worker.ts';

class FakeThread implements AskedWorker {
  state: AskedWorker['state'];
  answer: (action: Action | null) => void = () => undefined;

  constructor(state: AskedWorker['state']) {
    this.state = state;
  }

  ask(): Promise<Action | null> {
    return new Promise((resolve) => (this.answer = resolve));
  }

  end(): void {
    this.state = 'ended';
    this.answer(null);
  }
}

function asking(state: AskedWorker['state']) {
  const threads = [new FakeThread(state)];
  const start = () => threads[threads.push(new FakeThread(state)) - 1];
  const onSlow = vi.fn();
  return {
    threads,
    onSlow,
    answer: askWorker({ level: 'veteran' } as WorkerQuestion, threads[0], start, onSlow),
  };
}

const seconds = (count: number) => vi.advanceTimersByTimeAsync(count * 1000);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a worker that is known to live is waited for, with a notice, and its answer is the one played', async () => {
  const { threads, onSlow, answer } = asking('watched');
  await seconds(40);
  expect([threads.length, onSlow.mock.calls.length]).toEqual([1, 1]);
  threads[0].answer(PASS);
  expect(await answer).toEqual({ action: PASS, thread: threads[0] });
  expect([threads[0].state, vi.getTimerCount()]).toEqual(['watched', 0]);
});

test('the hours that a tab sleeps through count for nothing', async () => {
  const { threads, onSlow } = asking('unwatched');
  vi.setSystemTime(Date.now() + 8 * 3600_000);
  await seconds(1);
  expect([threads.map(({ state }) => state), onSlow.mock.calls]).toEqual([['unwatched'], []]);
});

test('a worker that ends is replaced at once, twice at most', async () => {
  const { threads, answer } = asking('watched');
  for (const place of [0, 1, 2]) {
    expect(threads).toHaveLength(place + 1);
    threads[place].end();
    await seconds(0);
  }
  expect([await answer, threads.length]).toEqual([null, 3]);
});

test.each([0, 1])(
  'one that cannot be watched gets a spare, and the first to answer stays: %i',
  async (winner) => {
    const { threads, answer } = asking('unwatched');
    await seconds(4);
    expect(threads.map(({ state }) => state)).toEqual(['unwatched', 'unwatched']);
    threads[winner].answer(PASS);
    expect((await answer)!.thread).toBe(threads[winner]);
    await seconds(60);
    expect([threads.length, threads[winner].state, threads[1 - winner].state]).toEqual([
      2,
      'unwatched',
      'ended',
    ]);
  },
);

test.each([
  ['starting', 28],
  ['watched', 135],
] as const)('workers that stay %s and silent are given up', async (state, limit) => {
  const { threads, answer } = asking(state);
  await seconds(limit);
  expect([await answer, threads.map((each) => each.state)]).toEqual([null, ['ended', 'ended', 'ended']]);
});
