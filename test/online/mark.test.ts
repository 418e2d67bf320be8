import { expect, onTestFinished, test, vi } from 'vitest';
import * as files from '../../src/server/data/folder.ts';
import { marksIn, replaceMark } from '../../src/server/mark-file.ts';
import { scratchFolder } from './support/host.ts';

test('a mark would outlive a power cut by the time that the database names it', () => {
  const folder = scratchFolder();
  const steps: string[] = [];
  const flushing = vi.spyOn(files, 'flushFolder').mockImplementation((path) => {
    steps.push(`flush ${marksIn(path).join()}`);
  });
  onTestFinished(() => flushing.mockRestore());
  replaceMark(folder, (mark) => steps.push(`name ${mark}`));
  const [mark] = marksIn(folder);
  expect(steps).toEqual([`flush ${mark}`, `name ${mark}`]);
});
