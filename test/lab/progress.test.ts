import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../../src/cli/progress.ts';
import { createText } from '../../src/text/index.ts';

test('the time left goes by the games played, not those read back, and runs down between games', () => {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.useRealTimers();
    write.mockRestore();
  });
  const progress = new Progress(createText('en'), 200);
  progress.skip(99);
  expect(progress.line()).toBe('█████████░░░░░░░░░░░  99 of 200 games');
  vi.advanceTimersByTime(40_000);
  progress.advance();
  expect(progress.line()).toBe('██████████░░░░░░░░░░  100 of 200 games  about 1:06:40 left');
  vi.advanceTimersByTime(3_875_000);
  expect(write).toHaveBeenLastCalledWith(expect.stringContaining('100 of 200 games'));
  expect(progress.line()).toContain('about 2:05 left');
  progress.end();
});
