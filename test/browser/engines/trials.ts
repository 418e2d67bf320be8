import { expect } from 'vitest';
import { openSave, verifyRecord } from '../../../src/record/index.ts';
import { english, seeding } from '../support/mirror.ts';
import { until } from './driver.ts';
import type { Trial } from './suite.ts';
import type { Visit } from './visit.ts';

const DESKTOP = { width: 1280, height: 760 };
const PHONE = { width: 390, height: 664 };

/** Counts the messages that workers send. */
const HEAR_WORKERS = `window.answers = 0;
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener('message', () => answers++);
  }
};`;

/** The prompt, and where each counter stands. */
function tableOn(visit: Visit) {
  return visit.run(() => ({
    prompt: document.querySelector('.prompt .what')?.textContent,
    counters: [...document.querySelectorAll<SVGElement>('[data-unit][data-at]')]
      .map(({ dataset }) => `${dataset.unit} ${dataset.at}`)
      .sort(),
  }));
}

async function chooseInMenu(visit: Visit, item: string) {
  await visit.click('.menu');
  await visit.click(`.menu-holder ${item}`);
}

async function exportGame(visit: Visit) {
  await visit.click('.menu');
  const label = english.t('app.export');
  const place = (await visit.texts('.menu-holder nav > *')).indexOf(label);
  return visit.download(`.menu-holder nav > :nth-child(${place + 1})`);
}

/** QB1 as the Allies, against a level that searches. */
async function challenge(visit: Visit) {
  await visit.driver.evaluate(
    `(() => { ${seeding('engines')} ${HEAR_WORKERS} localStorage.setItem('quatre-bras-pace-playing', 'skip'); })()`,
  );
  await visit.select('[data-seat=french]', 'captain');
  await visit.select('[data-seat=allied]', 'person');
  await visit.click('[data-scenario=QB1]');
  await visit.waitFor('.game');
}

/** Answers each prompt until the goal is met at one: by advice until three units have moved, then by ending. */
async function playUntil(visit: Visit, goal: () => Promise<boolean>) {
  for (let moves = 0; ;) {
    await visit.waitFor('[data-control=suggest]');
    if (await goal()) break;
    if (await visit.has('[data-decision=deploy]')) await visit.click('[data-control=pass]');
    else if (moves >= 3 && (await visit.has('[data-control=end]'))) await visit.click('[data-control=end]');
    else {
      if (await visit.has('[data-decision=move]')) moves++;
      await visit.click('[data-control=suggest]');
      await visit.click('[data-control=follow-advice]');
    }
  }
  // Had the worker failed, the recruit would have stood in, with a notice.
  expect(await visit.texts('.notices .alert')).not.toContain(english.t('app.computer.failed'));
  expect(await visit.driver.evaluate('answers')).toBeGreaterThan(0);
}

const NEXT = '[data-coach=next][aria-disabled=false]';
const POINTED = '[data-pointed]';
const move = (unit: string, to: string) => [`.map-area [data-unit=${unit}]`, `[data-hex="${to}"]`];

/** The clicks of each step of the tutorial, up to the first facing. */
const LESSON = {
  welcome: [NEXT],
  ratings: [NEXT],
  front: ['[data-control=pass]'],
  groups: [NEXT],
  orders: ['[data-order=group-art-leblanc]', '[data-order=group-voltigeurs]', '[data-choice=seal]'],
  pick: [POINTED],
  march: move('grenadiers', '0506'),
  undo: ['[data-control=undo]'],
  halt: move('grenadiers', '0705'),
  flank: move('fusiliers', '0706'),
  face: ['[data-facing=NW]'],
};

export const TRIALS: Record<string, Trial> = {
  'starts the tutorial in French, at the size of a phone, and closes the rulebook with Back': {
    viewport: PHONE,
    async play(visit, { site }) {
      await visit.open(site);
      expect(await visit.run(() => ({ width: innerWidth, height: innerHeight }))).toEqual(PHONE);
      await visit.click('.language');
      await visit.waitFor('html[lang=fr]');
      await visit.click('a[href="#tutorial"]');
      for (const [step, clicks] of Object.entries(LESSON)) {
        await visit.waitFor(`.coach[data-step=${step}]`);
        for (const selector of clicks) await visit.click(selector);
      }
      await visit.waitFor('.coach[data-step=guns]');
      expect((await tableOn(visit)).counters).toEqual(
        expect.arrayContaining(['grenadiers 0705', 'fusiliers 0706']),
      );
      expect(await visit.has('.off-lesson')).toBe(false);

      await visit.click('[data-coach=rule]');
      await visit.waitFor('dialog[open] h3');
      // Each driver's own Back may wait for a page to load, and none does.
      await visit.run(() => history.back());
      await visit.waitFor('body:not(:has(dialog[open])) .coach[data-step=guns]');
    },
  },

  'plays a turn against the computer, then reloads, exports and imports': {
    viewport: DESKTOP,
    async play(visit, { site }) {
      await visit.open(site);
      await challenge(visit);
      const [hour] = await visit.texts('.clock');
      await playUntil(visit, async () => (await visit.texts('.clock'))[0] !== hour);
      const table = await tableOn(visit);

      await visit.waitFor('[data-storage=saved]');
      await visit.driver.reload();
      await visit.waitFor('.game');
      expect(await tableOn(visit)).toEqual(table);

      const { path, text } = await exportGame(visit);
      // Node runs every action again, and must roll the same dice and reach the same events.
      expect(verifyRecord(openSave(text))).toBeNull();
      expect(JSON.parse(text).seats).toEqual({ french: 'captain', allied: 'person' });

      await chooseInMenu(visit, 'nav a');
      await visit.waitFor('.games > li');
      await visit.driver.upload('input[type=file]', path);
      await visit.waitFor('.game');
      expect(await tableOn(visit)).toEqual(table);
      expect((await exportGame(visit)).text).toBe(text);
    },
  },

  'plays the one file from disk, and finds the game again after closing': {
    viewport: DESKTOP,
    async play(visit, { file, site }) {
      await visit.open(file);
      await challenge(visit);
      await playUntil(visit, () => visit.has('.log [data-event=moved]'));
      const table = await tableOn(visit);
      await visit.waitFor('[data-storage=saved]');

      await visit.driver.reopen();
      await visit.open(file);
      await visit.click('.games a[href^="#game-"]');
      await visit.waitFor('.game');
      expect(await tableOn(visit)).toEqual(table);
      expect(visit.requests.filter((url) => !/^(blob|data):/.test(url) && url !== file)).toEqual([]);

      // Silence proves something only if an error, and a request that the file's policy stops, are heard.
      expect(visit.faults).toEqual([]);
      await visit.run((address) => {
        setTimeout(() => reportError(new Error('on purpose')));
        new Image().src = address;
      }, `${site}icon.svg`);
      await until('both are heard', async () => {
        await visit.driver.evaluate('null');
        return [/on purpose|Script error/, /Policy.*icon\.svg/].every((fault) =>
          visit.faults.some((each) => fault.test(each)),
        );
      });
      visit.faults.length = 0;
    },
  },
};
