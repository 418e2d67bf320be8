import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PASS, type Action } from '../../src/rules/index.ts';
import { askWorker, type AskedWorker } from '../../src/web/play/computer/ask-worker.ts';
import type { WorkerQuestion } from '../../src/web/play/computer/computer-worker.ts';

class FakeWorker implements AskedWorker {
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
  const workers = [new FakeWorker(state)];
  const start = () => workers[workers.push(new FakeWorker(state)) - 1];
  const onSlow = vi.fn();
  return {
    workers,
    onSlow,
    answer: askWorker({ level: 'veteran' } as WorkerQuestion, workers[0], start, onSlow),
  };
}

const seconds = (count: number) => vi.advanceTimersByTimeAsync(count * 1000);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a worker that is known to live is waited for, with a notice, and its answer is the one played', async () => {
  const { workers, onSlow, answer } = asking('watched');
  await seconds(40);
  expect([workers.length, onSlow.mock.calls.length]).toEqual([1, 1]);
  workers[0].answer(PASS);
  expect(await answer).toEqual({ action: PASS, worker: workers[0] });
  expect([workers[0].state, vi.getTimerCount()]).toEqual(['watched', 0]);
});

test('the hours that a tab sleeps through count for nothing', async () => {
  const { workers, onSlow } = asking('unwatched');
  vi.setSystemTime(Date.now() + 8 * 3600_000);
  await seconds(1);
  expect([workers.map(({ state }) => state), onSlow.mock.calls]).toEqual([['unwatched'], []]);
});

test('a worker that ends is replaced at once, twice at most', async () => {
  const { workers, answer } = asking('watched');
  for (const place of [0, 1, 2]) {
    expect(workers).toHaveLength(place + 1);
    workers[place].end();
    await seconds(0);
  }
  expect([await answer, workers.length]).toEqual([null, 3]);
});

test.each([0, 1])(
  'one that cannot be watched gets a spare, and the first to answer stays: %i',
  async (winner) => {
    const { workers, answer } = asking('unwatched');
    await seconds(4);
    expect(workers.map(({ state }) => state)).toEqual(['unwatched', 'unwatched']);
    workers[winner].answer(PASS);
    expect((await answer)!.worker).toBe(workers[winner]);
    await seconds(60);
    expect([workers.length, workers[winner].state, workers[1 - winner].state]).toEqual([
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
  const { workers, answer } = asking(state);
  await seconds(limit);
  expect([await answer, workers.map((each) => each.state)]).toEqual([null, ['ended', 'ended', 'ended']]);
});
