import axe from 'axe-core';
import type { Screen } from './screen.ts';

/** What axe-core finds serious or critical on the screen. */
export async function seriousFaults(screen: Screen): Promise<string[]> {
  await screen.page.evaluate(axe.source);
  // The map's thousands of shapes are hidden from assistive technology, and would take most of the time.
  const { violations } = await screen.page.evaluate<axe.AxeResults>(
    `axe.run({ exclude: ['.qb-sheet', '.flash'] }, { resultTypes: ['violations'] })`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
