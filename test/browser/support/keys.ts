import { FACING_NAMES } from '../../../src/battle/index.ts';
import { battle } from './mirror.ts';
import type { Screen } from './screen.ts';

const MOST_PRESSES = 200;

/** Presses a key until the focus is on the element. */
async function tabTo(screen: Screen, selector: string): Promise<void> {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const way = await screen.page.evaluate((wanted) => {
      const [here, there] = [document.activeElement!, document.querySelector(wanted)!];
      if (here === there) return null;
      return here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    }, selector);
    if (!way) return;
    await screen.page.keyboard.press(way);
  }
  throw new Error(`Tab never reaches ${selector}`);
}

async function steerTo(screen: Screen, name: string): Promise<void> {
  const { grid } = battle;
  const { keyboard } = screen.page;
  await tabTo(screen, '[role=application]');
  if (!(await screen.has('[data-cursor]'))) await keyboard.press('Space');
  const [from, to] = [(await screen.find('[data-cursor]').getAttribute('data-cursor'))!, name].map((each) =>
    grid.parse(each),
  );
  const [down, west] = [grid.r[to] - grid.r[from], grid.column(to) - grid.column(from)];
  for (let step = 0; step < Math.abs(down); step++) await keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
  for (let step = 0; step < Math.abs(west); step++)
    await keyboard.press(west > 0 ? 'ArrowLeft' : 'ArrowRight');
}

async function reach(screen: Screen, selector: string): Promise<void> {
  const { keyboard } = screen.page;
  const { hex, unit, at, facing, key } = await screen
    .find(selector)
    .first()
    .evaluate((element): Record<string, string | undefined> => ({
      ...element.dataset,
      key: element.getAttribute('aria-keyshortcuts')?.split(' ')[0],
    }));
  if (facing) return keyboard.press(`Digit${FACING_NAMES.findIndex((name) => name === facing) + 1}`);
  if (key) return keyboard.press(key);
  if (unit && (await screen.has(`[data-roster="${unit}"]`))) await tabTo(screen, `[data-roster="${unit}"]`);
  else if (hex ?? at) await steerTo(screen, (hex ?? at)!);
  else await tabTo(screen, selector);
  await keyboard.press('Enter');
}

/** Does by the keyboard alone what a click on the element would. */
export async function pressOn(screen: Screen, selector: string): Promise<void> {
  await reach(screen, selector);
  if (await screen.has('.unconfirmed')) await screen.page.keyboard.press('Control+Enter');
}
