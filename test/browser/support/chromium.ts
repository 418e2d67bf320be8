import { chromium, type Browser } from 'playwright-core';
import { findProgram } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** They keep the browser from calling anywhere of its own accord. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** The first five are pages of the toolbar, which cost a second in each profile. The list replaces Playwright's own. */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIReloadButton',
  'InitialWebUI',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export const HOW_TO_INSTALL =
  'No Chromium was found. Install one (Debian: `apt-get install chromium`; macOS: Google Chrome), and put it ' +
  'on PATH or name its executable in QUATRE_BRAS_CHROMIUM.';

export function findChromium(names = NAMES): string | null {
  return findProgram(names, process.env.QUATRE_BRAS_CHROMIUM);
}

/** The headless shell, if there is one: it draws the same pages for less, but cannot install an app. */
export function findLightest(): string | null {
  return findChromium(['chromium-headless-shell', ...NAMES]);
}

export function launch(executablePath: string): Promise<Browser> {
  // Without a graphics card, drawing directly is much faster than emulating one.
  return chromium.launch({
    executablePath,
    args: [...QUIET, '--disable-gpu', `--disable-features=${UNUSED_FEATURES.join()}`],
  });
}
