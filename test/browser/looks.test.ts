import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { layoutFaults, textSizer, TOUCH_SIZES } from './support/layout.ts';
import { onlineSuite } from './support/online.ts';
import { DESKTOP, PHONE, type Screen } from './support/screen.ts';
import type { Visit } from './support/suite.ts';
import { TOURS } from './support/tours.ts';

const [SMALLEST, USUAL, ON_ITS_SIDE] = TOUCH_SIZES;

const SCOPE = {
  // The game's table and the map have tests of their own. The banner's line drops what it has no room for.
  except: `.qb-window, .game > :not(dialog, :has(.chat)), .map-area > :not(.chat), .menu[aria-expanded=false] + nav`,
  sideways: '.chart-frame, .table-frame, .editor-pages, .turn-markers, .your-turn ul',
};

/** Each size is a viewport and a scale of the text. */
const ON_A_PHONE = [
  ...TOUCH_SIZES.map((size) => [size, 1] as const),
  ...[SMALLEST, USUAL, ON_ITS_SIDE].flatMap((size) => [[size, 1.5] as const, [size, 2] as const]),
];
const ON_A_DESKTOP = [1, 1.5, 2].map((scale) => [DESKTOP.viewport!, scale] as const);
const THE_HARDEST = [
  [SMALLEST, 1],
  [ON_ITS_SIDE, 1],
  [USUAL, 2],
] as const;

/** French is the longer language. */
const FRENCH_PHONE = { ...PHONE, locale: 'fr-FR', colorScheme: 'dark' } as const;

const READERS =
  process.env.QUATRE_BRAS_LOOKS === 'all'
    ? ([
        { options: FRENCH_PHONE, sizes: ON_A_PHONE },
        { options: { ...PHONE, colorScheme: 'light' }, sizes: ON_A_PHONE },
        { options: { viewport: PHONE.viewport, locale: 'fr-FR', colorScheme: 'light' }, sizes: ON_A_DESKTOP },
      ] as const)
    : [{ options: FRENCH_PHONE, sizes: THE_HARDEST }];

async function faultsOn(tour: (typeof TOURS)['home'], visit: Visit) {
  const faults: string[] = [];
  for (const { options, sizes } of READERS) {
    const screen = await visit(options);
    const sizeText = await textSizer(screen);
    await tour(screen, async (name) => {
      const note = (where: string, found: string[]) =>
        faults.push(...found.map((fault) => `${name}, ${where}: ${fault}`));
      if (options.colorScheme === 'dark') note('in the dark', await seriousFaults(screen));
      for (const [size, scale] of sizes) {
        await Promise.all([screen.page.setViewportSize(size), sizeText(scale)]);
        await screen.page.waitForFunction(
          (wanted) => getComputedStyle(document.body).fontSize === wanted,
          `${16 * scale}px`,
        );
        note(`${size.width}×${size.height} at ${100 * scale}%`, await layoutFaults(screen, SCOPE));
      }
      await Promise.all([screen.page.setViewportSize(PHONE.viewport!), sizeText(1)]);
    });
  }
  return faults;
}

function coloursOf(screen: Screen, selector: string) {
  return screen.find(selector).evaluateAll((all) =>
    all.map((each) => {
      const { color, backgroundColor, fill, stroke } = getComputedStyle(each);
      return [color, backgroundColor, fill, stroke].join();
    }),
  );
}

onlineSuite('looks', {
  ...Object.fromEntries(
    Object.entries(TOURS).map(([name, tour]) => [
      `${name}: every screen suits a thumb, large text and the dark`,
      async (visit: Visit) => expect(await faultsOn(tour, visit)).toEqual([]),
    ]),
  ),

  'the page darkens, but not its maps and counters, nor in print': async (visit) => {
    const screen = await visit();
    const expectTrueColours = async (printed: string) => {
      const read = async (colorScheme: 'light' | 'dark', media: 'screen' | 'print') => {
        await screen.page.emulateMedia({ colorScheme, media });
        return { page: await coloursOf(screen, 'html'), printed: await coloursOf(screen, printed) };
      };
      await screen.page.waitForSelector(printed);
      const light = await read('light', 'screen');
      expect(await read('dark', 'print')).toEqual(light);
      const dark = await read('dark', 'screen');
      expect(dark.page).not.toEqual(light.page);
      expect(dark.printed).toEqual(light.printed);
    };
    await expectTrueColours('.sketch, .sketch *, .qb-counter-face *');
    await screen.start('QB1');
    await expectTrueColours('.qb-map, .qb-names, .qb-counter *');
  },

  'the check of a layout finds each kind of fault': async (visit) => {
    const screen = await visit(PHONE);
    await screen.page.evaluate(() => {
      const add = (tag: string, name: string, css: string) => {
        const element = Object.assign(document.createElement(tag), { className: name });
        element.textContent = 'Gémioncourt '.repeat(tag === 'p' ? 20 : 1);
        element.style.cssText = css;
        document.body.append(element);
      };
      add('button', 'low', 'min-height: 36px');
      add('input', 'fine', 'font-size: 14px');
      add('p', 'cut', 'height: 20px; overflow: hidden');
      add('p', 'slit', 'height: 20px; overflow: auto');
      add('div', 'far', 'width: 200px; margin-left: 380px');
    });
    expect((await layoutFaults(screen, SCOPE)).map((fault) => fault.split(':')[0])).toEqual([
      'button.low is small for a thumb',
      'input.fine makes an iPhone zoom',
      'p.cut runs out of p.cut',
      'p.slit is too low to read',
      'div.far is off the screen',
      'html body scrolls sideways',
    ]);
  },
});
