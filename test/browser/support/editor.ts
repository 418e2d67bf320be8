import { readFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { readBattleFiles } from '../../../src/battle/files/index.ts';
import type { BattleData } from '../../../src/battle/index.ts';
import type { Screen } from './screen.ts';

/** In the page: a blank sheet, as a PNG. */
export async function drawScan(): Promise<number[]> {
  const canvas = new OffscreenCanvas(1000, 1000);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#cde';
  pen.fillRect(0, 0, 1000, 1000);
  return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
}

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

  /** A blank scan, with a mark at each of these shares of its width. */
  async markScan(...shares: number[]): Promise<void> {
    const { page } = this.screen;
    await this.turnTo('scan');
    const buffer = Buffer.from(await page.evaluate(drawScan));
    await this.screen.find('[name=scan]').setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
    const { x, y, width, height } = (await this.screen.find('.scan-picture').boundingBox())!;
    for (const share of shares) await page.mouse.click(x + share * width, y + share ** 2 * height);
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
