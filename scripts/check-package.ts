// Installs the package as a user would, in an empty folder outside the checkout, and uses it there.
import { deepStrictEqual, match, ok } from 'node:assert';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { findChromium, HOW_TO_INSTALL, launch } from '../test/browser/support/chromium.ts';
import { DESKTOP, Screen } from '../test/browser/support/screen.ts';
import { blocksIn } from '../test/support/manual.ts';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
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
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** Takes the first step of a game in Chromium: an online one, or else one against the computer. */
async function play(url: string, online: boolean) {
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

async function checkServe(folder: string) {
  // In a group of its own, since npx does not pass a signal on.
  const server = spawn('npx', ['--no', 'quatre-bras', 'serve', '--port', '0'], {
    cwd: folder,
    env,
    detached: true,
  });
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
    if (server.exitCode === null) process.kill(-server.pid!);
    await closed;
  }
}

/** The manual's examples compile, a wrong program does not, and the first runs. */
function checkTypes(folder: string) {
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

async function check(name: string, source: string, ...flags: string[]) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', ...flags, source);
  const command = (line: string) => run(folder, 'npx', '--no', '--', 'quatre-bras', ...line.split(' '));
  deepStrictEqual(command('--version').trim(), version);
  deepStrictEqual(JSON.parse(command('simulate --games 1 --json')).games.length, 1);
  const backup = resolve('test/promises/0.1/games.sqlite');
  match(run(folder, 'npx', '--no', '--', 'quatre-bras', 'restore', backup), /4 games restored/);
  deepStrictEqual(JSON.parse(command('games list --json')).games.length, 4);
  for (const file of ['nginx.conf', 'quatre-bras.service'])
    ok(existsSync(join(folder, 'node_modules/quatre-bras/deploy', file)), `The package lacks ${file}`);
  checkTypes(folder);
  await checkServe(folder);
  console.log(
    `${name}, on Node ${process.versions.node}: restores a backup, hosts a game, simulates one, plays from its one file, and has its types`,
  );
}

// The quick check packs the build that is there.
const packed = run(
  '.',
  'npm',
  'pack',
  '--silent',
  '--pack-destination',
  scratch,
  ...(quick ? ['--ignore-scripts'] : []),
);
const tarball = join(scratch, packed.trim().split('\n').at(-1)!);
await check('tarball-without-scripts', tarball, '--ignore-scripts');
if (!quick) {
  await check('tarball', tarball);
  await check(
    'git',
    `git+${pathToFileURL('.').href.replace(/\/$/, '')}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`,
    '--allow-git=root',
  );
}
