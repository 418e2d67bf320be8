// Draws the installed app's icons in src/web/public/ from src/web/icon.svg. It needs Chromium.
//
//   npm run icons

import { readFileSync } from 'node:fs';
import { findChromium, HOW_TO_INSTALL, launch } from '../test/browser/support/chromium.ts';
import { readFlags } from './flags.ts';

readFlags({});

/** A system that cuts an icon to its own shape needs a full background, and room around the artwork. */
const ICONS = [
  { name: 'icon-192', size: 192, share: 1 },
  { name: 'icon-512', size: 512, share: 1 },
  { name: 'icon-maskable', size: 512, share: 0.78, background: '#2f2a21' },
  { name: 'apple-touch-icon', size: 180, share: 0.9, background: '#2f2a21' },
];

const executable = findChromium();
if (!executable) throw new Error(HOW_TO_INSTALL);
const browser = await launch(executable);
const page = await browser.newPage();
for (const { name, size, share, background = 'none' } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="display: grid; margin: ${(size * (1 - share)) / 2}px; background: ${background}">` +
      readFileSync('src/web/icon.svg', 'utf8'),
  );
  await page.screenshot({ path: `src/web/public/${name}.png`, omitBackground: true });
}
await browser.close();
