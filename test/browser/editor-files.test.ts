import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { fromDisk, home } from './support/on-disk.ts';
import { browserSuite } from './support/suite.ts';

const said = (screen) => expect.poll(() => screen.find('.import-news').innerText(), { timeout: 30_000 });

function drop(screen, name, buffer) {
  return screen.page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...buffer]],
  );
}

browserSuite('the editor’s files', {
  'a folder brings its scan back, and a workbook is dropped on any page': async (visit) => {
    const screen = await visit();
    const editor = await Workshop.open(screen, 'battles/tutorial');
    await said(screen).toMatch(/hold no scan, so this battle has none/);
    await editor.markScan(0.3, 0.6);
    const folder = await editor.download('export-folder');
    const workbook = await editor.download('export-workbook');
    expect(await seriousFaults(screen)).toEqual([]);
    const before = await editor.exported();

    await screen.page.goBack();
    await screen.page.waitForSelector('.editor-battles');
    await drop(screen, folder.name, folder.buffer);
    await said(screen).toMatch(/imported with its scan/);
    const scanIn = ({ buffer }) =>
      Object.entries(unzipSync(buffer)).flatMap(([name, bytes]) =>
        name.includes('/scan.') ? [Buffer.from(bytes).toString('hex')] : [],
      );
    expect(scanIn(folder)).toHaveLength(2);
    expect(scanIn(await editor.download('export-folder'))).toEqual(scanIn(folder));
    await screen.find('[name=with-scan]').uncheck();
    expect(scanIn(await editor.download('export-folder'))).toEqual([]);

    await editor.turnTo('counters');
    await drop(screen, 'mine.xlsx', readFileSync('test/battle/workbooks/mangled.xlsx'));
    await said(screen).toMatch(/Nothing was imported.*sheet “Généraux”, row 3, column B/s);
    await drop(screen, workbook.name, workbook.buffer);
    await said(screen).toMatch(/Imported: .*xlsx.*The one that this battle had stays/);
    expect({ ...(await editor.exported()), id: '' }).toEqual({ ...before, id: '' });
  },
});

browserSuite(
  'the editor of the one file',
  {
    'takes a dropped folder, whose battle is no edit of the standard one': async (visit) => {
      const screen = await visit();
      const { page } = screen;
      await screen.find('[data-open=editor]').click();
      await page.waitForSelector('.editor-battles');
      // Only the browser itself can drop a folder.
      const browser = await page.context().newCDPSession(page);
      const data = { items: [], files: [resolve('battles/cowpens')], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
        await browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
      await page.waitForURL(/#editor-cowpens$/);

      await home(screen);
      await screen.find('[data-control=battle]').selectOption({ label: 'Cowpens' });
      expect(await screen.text('[data-scenario=S1] [data-author]')).toBe('Not from the printed game');
      await screen.start('S1');
      await screen.find('.banner [data-open=briefing]').click();
      expect(await screen.text('dialog .briefing-situation .quiet')).toMatch(/8 of yours against 10\.\s*$/);
    },
  },
  fromDisk,
);
