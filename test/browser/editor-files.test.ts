import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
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
    await said(screen).toMatch(/Its scan came with it/);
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
