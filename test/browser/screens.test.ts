import { expect } from 'vitest';
import { createText } from '../../src/text/index.ts';
import { KINDS, rehearse, savesAt, type Rehearsal } from './support/every-prompt.ts';
import { Mirror, seeding, tableFor } from './support/mirror.ts';
import { faultsOfPrompt, SCREENS } from './support/prompt-check.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite, type Visit } from './support/suite.ts';
import { Thumb } from './support/thumb.ts';

type Size = keyof typeof SCREENS;

/** French is the longer, so it goes on the screens with least room. */
const languageOn = (size: Size) => (size === '320×568' || size === '844×390' ? 'fr' : 'en');

const open = (visit: Visit, size: Size, prepare?: string) =>
  visit({ ...PHONE, viewport: SCREENS[size], locale: languageOn(size), prepare });

/** Plays by thumb, and looks at the prompt after every tap. */
class Inspection {
  readonly faults: string[] = [];
  readonly kinds = new Set<string>();
  readonly thumb: Thumb;
  private readonly screen: Screen;
  private readonly size: Size;
  private place = 0;

  constructor(screen: Screen, size: Size) {
    this.screen = screen;
    this.size = size;
    this.thumb = new Thumb(screen);
    this.thumb.afterTap = (selector) => this.look(selector);
  }

  async play(game: Mirror, { steps }: Rehearsal, from: number, to: number) {
    game.pointing = this.thumb;
    game.text = createText(languageOn(this.size));
    this.place = from;
    await this.look();
    for (; this.place < Math.min(to, steps.length); this.place++) {
      const { action } = steps[this.place];
      await game.play(action).catch((cause: unknown) => {
        throw new Error(`Step ${this.place}, ${JSON.stringify(action)}\n${this.faults.join('\n')}`, {
          cause,
        });
      });
    }
  }

  private async look(lastTapped?: string) {
    const { page } = this.screen;
    const kind = await page.evaluate(() => document.querySelector<HTMLElement>('.prompt')!.dataset.decision!);
    if (kind === 'over') return;
    this.kinds.add(kind);
    const faults = await faultsOfPrompt(page, lastTapped);
    this.faults.push(...faults.map((fault) => `Step ${this.place}, ${kind}: ${fault}`));
  }
}

let rehearsal: Rehearsal | undefined;

const meetEveryPrompt = (size: Size) => async (visit: Visit) => {
  const { steps } = (rehearsal ??= rehearse());
  // The last of each kind, when the armies are most scattered, and with the answer that leads to it.
  const starts = KINDS.map((kind) => Math.max(0, steps.findLastIndex((step) => step.kind === kind) - 1));
  const stretches = [...new Set(starts)].sort((a, b) => a - b);
  const saves = savesAt(rehearsal, stretches);
  const screen = await open(visit, size);
  const inspection = new Inspection(screen, size);
  for (const start of stretches)
    await inspection.play(await Mirror.importing(screen, saves.get(start)!), rehearsal, start, start + 2);
  expect(inspection.faults).toEqual([]);
  expect([...inspection.kinds].sort()).toEqual(KINDS.toSorted());
};

const playWholeGame = (size: Size) => async (visit: Visit) => {
  const { phrase, steps } = (rehearsal ??= rehearse());
  const screen = await open(visit, size, seeding(phrase));
  await screen.start('QB1');
  const inspection = new Inspection(screen, size);
  await inspection.play(new Mirror(screen, tableFor('QB1', phrase)), rehearsal, 0, steps.length);
  const { taps, drags } = inspection.thumb;
  process.stderr.write(`${size}: ${steps.length} decisions, ${taps} taps, ${drags} drags\n`);
  expect(inspection.faults).toEqual([]);
  expect([...inspection.kinds].sort()).toEqual(KINDS.toSorted());
  await screen.page.waitForSelector('.score-sheet .result');
};

const sizes = Object.keys(SCREENS) as Size[];

browserSuite('every prompt can be read, reached and seen', {
  ...Object.fromEntries(sizes.map((size) => [`one of each kind, at ${size}`, meetEveryPrompt(size)])),
  // Each takes several minutes.
  ...(process.env.QUATRE_BRAS_LONG &&
    Object.fromEntries(sizes.map((size) => [`through a whole game, at ${size}`, playWholeGame(size)]))),
});
