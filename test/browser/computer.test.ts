import { expect } from 'vitest';
import { openSave, verifyRecord } from '../../src/record/index.ts';
import { isOver } from '../../src/rules/index.ts';
import { english } from './support/mirror.ts';
import type { Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

async function start(screen: Screen, french: string, allied: string, speed: string) {
  await screen.find('[data-seat=french]').selectOption(french);
  await screen.find('[data-seat=allied]').selectOption(allied);
  await screen.start('QB1');
  await screen.find('.computer-speed select').selectOption(speed);
}

/** Plays what the computer suggests until the log holds this. Returns the suggestions. */
async function followAdvice(screen: Screen, until: string) {
  const advice: string[] = [];
  while (!(await screen.has(`.log ${until}`))) {
    await screen.find('[data-control=suggest]').click();
    advice.push(await screen.text('.suggestion p'));
    await screen.find('[data-control=follow-advice]').click();
    await screen.page.waitForSelector('[data-control=suggest]');
  }
  return advice;
}

/** Ends the worker once the first unit has moved. */
const DYING_WORKER = `window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    const watch = setInterval(() => {
      if (!document.querySelector('.log [data-event=moved]')) return;
      clearInterval(watch);
      this.terminate();
      this.dispatchEvent(new ErrorEvent('error'));
    }, 50);
  }
};`;

/** Keeps each worker where a test can end it, as a browser does, with no event. */
const KNOWN_WORKERS = `window.workers = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    workers.push(this);
  }
};`;

/** Ends the worker just as it is asked the next question. */
const END_AT_NEXT_QUESTION = `{
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...message) {
    MessagePort.prototype.postMessage = postMessage;
    workers.at(-1).terminate();
    postMessage.apply(this, message);
  };
}`;

browserSuite('the computer', {
  'plays one side in a worker, suggests moves for the other, and keeps its seat in a save': async (visit) => {
    const screen = await visit();
    await start(screen, 'veteran', 'person', 'skip');
    const advice = await followAdvice(screen, '[data-event=moved]');
    const deployed = advice.indexOf('Pass. Things are well placed as they stand.');
    expect(deployed).toBeGreaterThan(0);
    for (const turn of advice.slice(0, deployed))
      expect(turn).toMatch(/^Turn \d{4} to face \w+\. It turns its front to the enemy\.$/);
    expect(advice[deployed + 1]).toMatch(
      /^Seal: an order to the group of .+\. These groups have most to do this turn\.$/,
    );
    expect(screen.page.workers()).toHaveLength(1);

    // The person sees their own orders with no hand-over, and has no way to see the computer's.
    expect([await screen.has('.hand-over'), await screen.has('.secret-buttons')]).toEqual([false, false]);
    expect(await screen.find('.log [data-event=planned]').allTextContents()).toEqual([
      expect.stringContaining('Allies'),
    ]);

    const prompt = await screen.text('.prompt');
    await screen.reload();
    expect([await screen.text('.prompt'), await screen.has('.computer-speed')]).toEqual([prompt, true]);
    const save = await screen.export();
    expect(JSON.parse(save).seats).toEqual({ french: 'veteran', allied: 'person' });
    await screen.import(save);
    expect([await screen.text('.prompt'), await screen.has('.computer-speed')]).toEqual([prompt, true]);
  },

  'plays both sides to the score screen, and can be paused on the way': async (visit) => {
    const screen = await visit();
    await start(screen, 'recruit', 'recruit', 'fast');
    await screen.page.waitForSelector('.log [data-event=moved]');
    await screen.find('.computer-speed select').selectOption('pause');
    expect(await screen.text('.prompt .what')).toBe(english.t('app.computer.paused'));
    await screen.find('.computer-speed select').selectOption('skip');
    await screen.page.waitForSelector('.score-sheet .result', { timeout: 240_000 });
    expect(await screen.text('[data-plans="0"] li')).toMatch(
      /^14:00\s+The French plan to attack .*Main effort: /,
    );
    expect(await screen.text('[data-plans="1"] li')).toMatch(
      /^14:00\s+The Allies plan to .* line.*In the line: /,
    );
    await screen.page.keyboard.press('Escape');
    const record = openSave(await screen.export());
    expect([isOver(record.game), verifyRecord(record)]).toEqual([true, null]);
  },

  'makes the same choices in a copy of a game, however often that is reloaded': async (visit) => {
    const screen = await visit();
    await start(screen, 'captain', 'cadet', 'pause');
    const save = await screen.export();
    const actionsAfter = async (speed: string, stops: number[]) => {
      await screen.import(save);
      for (const moves of stops) {
        await screen.find('.computer-speed select').selectOption(speed);
        await screen.page.waitForFunction(
          (least) => document.querySelectorAll('.log [data-event=moved]').length >= least,
          moves,
        );
        await screen.reload();
      }
      await screen.find('.computer-speed select').selectOption('pause');
      return JSON.parse(await screen.export()).entries.map(({ action }: { action: unknown }) => action);
    };
    const [straight, broken] = [
      await actionsAfter('skip', [30]),
      await actionsAfter('fast', [2, 9, 16, 23, 30]),
    ];
    const shared = Math.min(straight.length, broken.length);
    expect(shared).toBeGreaterThan(30);
    expect(broken.slice(0, shared)).toEqual(straight.slice(0, shared));
  },

  'replaces a worker that ends without a word, and says so if that keeps happening': async (visit) => {
    // With the page's timers stopped, only the worker's lock can tell that it has ended.
    const screen = await visit({ prepare: `${KNOWN_WORKERS} window.setInterval = () => 0;` });
    await start(screen, 'person', 'veteran', 'skip');
    for (let ended = 0; ended <= 3; ended++) {
      expect(await screen.has('.notices .alert')).toBe(false);
      if (ended > 0) await screen.page.evaluate(END_AT_NEXT_QUESTION);
      await screen.find('[data-control=suggest]').click();
      await screen.page.waitForSelector('[data-control=follow-advice]');
      expect(await screen.page.evaluate('workers.length')).toBe(ended + 1);
      // A change to the game lets the advice lapse.
      await screen.click('[data-emphasis=ready]');
      await screen.page.keyboard.press(`Digit${ended + 2}`);
    }
    expect(await screen.text('.notices .alert')).toBe(english.t('app.computer.unsteady'));
  },

  'plays on at its own level after its worker ends in mid-game, with or without locks': async (visit) => {
    for (const hasLocks of [true, false]) {
      const screen = await visit({ prepare: KNOWN_WORKERS });
      if (!hasLocks)
        await screen.page.route('**/worker-*.js', async (route) => {
          const response = await route.fetch();
          const body = `delete WorkerNavigator.prototype.locks; ${await response.text()}`;
          await route.fulfill({ contentType: 'text/javascript', body });
        });
      await start(screen, 'veteran', 'veteran', 'fast');
      await screen.page.waitForSelector('.log [data-event=moved]');
      const workers = await screen.page.evaluate<number>(`${END_AT_NEXT_QUESTION} workers.length`);
      await screen.page.waitForFunction(
        (count) => (window as { workers?: [] }).workers!.length > count,
        workers,
      );
      const lines = await screen.find('.log [data-event]').count();
      await screen
        .find('.log [data-event]')
        .nth(lines + 3)
        .waitFor({ state: 'attached' });
      expect(await screen.find('.notices').innerText()).not.toContain(english.t('app.computer.failed'));
      await screen.page.close();
    }
  },

  'says so if its worker dies, and play goes on': async (visit) => {
    const screen = await visit({ prepare: DYING_WORKER });
    await start(screen, 'veteran', 'veteran', 'skip');
    expect(await screen.text('.notices .alert')).toBe(english.t('app.computer.failed'));
    await screen.page.waitForSelector('.log [data-event=shock]', { state: 'attached' });
  },
});
