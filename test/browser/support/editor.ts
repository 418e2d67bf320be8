import { readFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { readBattleFiles } from '../../../src/battle/files/index.ts';
import type { BattleData } from '../../../src/battle/index.ts';
import type { Screen } from './screen.ts';

/** The editor in one tab. */
export class Workshop {
  readonly screen: Screen;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  /** From the home screen: a copy of the standard battle, or the battle in a folder. */
  static async open(screen: Screen, folder?: string): Promise<Workshop> {
    await screen.find('[data-open=editor]').click();
    if (folder) await screen.find('[name=battle-folder]').setInputFiles(folder);
    else await screen.find('[data-control=copy-standard]').click();
    await screen.page.waitForSelector('.editor');
    return new Workshop(screen);
  }

  turnTo(page: string): Promise<void> {
    return this.screen.find(`[data-page=${page}]`).click();
  }

  press(control: string): Promise<void> {
    return this.screen.find(`[data-control=${control}]`).click();
  }

  cell(row: string, column: string): Locator {
    return this.screen.find(`[data-key="${row}"] [data-column=${column}] :is(input, select)`);
  }

  async type(field: Locator, text: string): Promise<void> {
    await field.fill(text);
    await field.press('Enter');
  }

  /** Through the real clipboard, into the cell that has the focus. */
  async paste(text: string): Promise<void> {
    const { page } = this.screen;
    await page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('Control+V');
  }

  async centreOf(hex: string): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = (await this.screen.find(`[data-hex="${hex}"]`).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A stroke of the mouse through hexes' centres. */
  async paint(tool: string, ...hexes: string[]): Promise<void> {
    const { mouse } = this.screen.page;
    await this.screen.find(`[data-tool=${tool}]`).click();
    for (const hex of hexes) {
      const { x, y } = await this.centreOf(hex);
      await mouse.move(x, y);
      if (hex === hexes[0]) await mouse.down();
    }
    await mouse.up();
  }

  async download(control: string): Promise<{ name: string; buffer: Buffer }> {
    await this.turnTo('files');
    const [file] = await Promise.all([this.screen.page.waitForEvent('download'), this.press(control)]);
    return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
  }

  /** What the shareable file holds. */
  async exported(): Promise<BattleData> {
    const { name, buffer } = await this.download('export-file');
    return readBattleFiles([{ name, bytes: buffer }]).data!;
  }
}
