// Installs the package as a user would, in empty folders outside the checkout, and uses it there. It needs Chromium.
//
//   npm run check-package -- [--quick]
//
// It installs from a tarball and from the git URL of the last commit, each with and without install scripts. npm does not
// build a git install without scripts: the command must then say what to do, and the lines that it prints are run.
// --quick, which CI runs, packs the build that is in dist/ and installs only that, without scripts.
//
// Each install must play a whole game by the command and another by the library, restore a backup, and compile the
// library's examples. Chromium then begins a game on the served page, an online one, and one in the single file.

import { deepStrictEqual, match, ok } from 'node:assert';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium, HOW_TO_INSTALL, launch } from '../test/browser/support/chromium.ts';
import { DESKTOP, Screen } from '../test/browser/support/screen.ts';
import { blocksIn } from '../test/support/manual.ts';
import { readFlags } from './flags.ts';

const COMMAND = 'node_modules/.bin/quatre-bras';

const { quick } = readFlags({ quick: { type: 'boolean' } }).values;
const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const chromium = findChromium();
ok(chromium, HOW_TO_INSTALL);
const scratch = mkdtempSync(join(tmpdir(), 'quatre-bras-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));

// Under `npm run`, the checkout's own folder and commands would otherwise be within reach.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  LC_ALL: 'C',
};
const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** Takes the first step of a game in Chromium: an online one, or else one against the computer. */
async function play(url: string, online: boolean): Promise<void> {
  const browser = await launch(chromium!);
  try {
    const screen = await Screen.open(await browser.newContext({ ...DESKTOP, serviceWorkers: 'block' }), url);
    if (online) {
      await screen.find('.lobby [name=name]').fill('Ney');
      await screen.find('[data-control=create]').click();
    } else {
      await screen.find('[data-seat=allied]').selectOption('recruit');
      await screen.start('QB1');
    }
    await screen.click('[data-control=pass]');
    await screen.page.waitForSelector(online ? '.prompt[data-side=allied]' : '.prompt[data-decision=orders]');
    ok(!(await screen.has('.notice')), 'The game shows a warning');
  } finally {
    await browser.close();
  }
}

async function checkServe(folder: string): Promise<void> {
  const server = spawn(COMMAND, ['serve', '--port', '0'], { cwd: folder, env });
  let errors = '';
  server.stderr.on('data', (chunk) => (errors += chunk));
  const closed = once(server, 'close');
  try {
    const url = /http:\S+/.exec(String((await Promise.race([once(server.stdout, 'data'), closed]))[0]))?.[0];
    ok(url, errors);
    deepStrictEqual(await (await fetch(`${url}host.json`)).json(), { online: true });
    const oneFile = join(folder, 'node_modules/quatre-bras/dist/quatre-bras.html');
    const offered = await (await fetch(`${url}quatre-bras.html`)).text();
    ok(offered === readFileSync(oneFile, 'utf8'), 'The file on offer is not the one in the package');
    await play(pathToFileURL(oneFile).href, false);
    await play(url, false);
    await play(url, true);
  } finally {
    server.kill();
    await closed;
  }
}

/** The manual's examples compile, a wrong program does not, and the first runs. */
function checkTypes(folder: string): void {
  const wrong = `import { loadBattle, startGame } from 'quatre-bras';
    // @ts-expect-error
    startGame(loadBattle(), 'QB1').apply('french', { type: 'move', to: 912 });`;
  const files = [...blocksIn('docs/library.md', 'ts'), wrong].map((code, place) => {
    writeFileSync(join(folder, `${place}.ts`), code);
    return `${place}.ts`;
  });
  const tsc = resolve('node_modules/typescript/bin/tsc');
  run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', ...files);
  match(run(folder, process.execPath, '0.js'), /french: 0, allied: 6/);
}

function checkLibrary(folder: string): void {
  const program = `import { computerPlayer, loadBattle, startGame } from 'quatre-bras';
    const game = startGame(loadBattle(), 'QB1');
    const player = computerPlayer('recruit', { seed: 'package' });
    for (let side; (side = game.view().decision?.sides[0]); )
      if (game.apply(side, player.decide(game, side))) throw new Error('An action was refused');
    console.log(game.events().at(-1).type);`;
  match(run(folder, process.execPath, '--input-type=module', '--eval', program), /^over\n$/);
}

function install(name: string, source: string, ...flags: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', ...flags, source);
  return folder;
}

/** Runs the lines that an install with no build prints. An npm that has built it all the same needs none. */
function followAdvice(folder: string, url: string): string {
  const { status, stderr } = spawnSync(COMMAND, ['--version'], { cwd: folder, env, encoding: 'utf8' });
  if (status === 0) return folder;
  match(stderr, /has not been built/);
  const lines = stderr.split('\n').filter((line) => line.startsWith('  '));
  run(folder, 'sh', '-ec', lines.join('\n').replace('URL', `'${url}'`));
  return folder;
}

async function check(folder: string): Promise<void> {
  const command = (...words: string[]): string => run(folder, COMMAND, ...words);
  const gamesIn = (...words: string[]): number =>
    (JSON.parse(command(...words, '--json')) as { games: unknown[] }).games.length;
  deepStrictEqual(command('--version').trim(), version);
  deepStrictEqual(gamesIn('simulate', '--games', '1'), 1);
  match(command('restore', resolve('test/promises/0.1/games.sqlite')), /4 games restored/);
  deepStrictEqual(gamesIn('games', 'list'), 4);
  for (const file of ['nginx.conf', 'quatre-bras.service'])
    ok(existsSync(join(folder, 'node_modules/quatre-bras/deploy', file)), `The package lacks ${file}`);
  checkTypes(folder);
  checkLibrary(folder);
  await checkServe(folder);
  console.log(
    `${basename(folder)}, on Node ${process.versions.node}: plays by the command, the library, the served page and the single file`,
  );
}

const packing = ['pack', '--silent', '--pack-destination', scratch, ...(quick ? ['--ignore-scripts'] : [])];
const tarball = join(
  scratch,
  run('.', 'npm', ...packing)
    .trim()
    .split('\n')
    .at(-1)!,
);
await check(install('tarball-without-scripts', tarball, '--ignore-scripts'));
if (!quick) {
  await check(install('tarball', tarball));
  // A clone, since the checkout may move on while the installs run.
  const repository = join(scratch, 'repository');
  run('.', 'git', 'clone', '--quiet', '.', repository);
  const url = pathToFileURL(repository).href;
  await check(install('git', `git+${url}`, '--allow-git=root'));
  await check(
    followAdvice(install('git-without-scripts', `git+${url}`, '--allow-git=root', '--ignore-scripts'), url),
  );
}
