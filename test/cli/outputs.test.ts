import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/cli/input.ts';
import { SaveFolder } from '../../src/cli/save-folder.ts';
import { createText } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';
import { compiledCommand, environment } from './compiled.ts';

const { folder, main } = compiledCommand();
const SIMULATE = 'simulate --battle val --workers 1';
/** A run that would outlast the test, were it not refused first. */
const ENDLESS = `${SIMULATE} --games 1000000`;
const SAVE = 'T1-random-random-1.json';

let here: string;
const at = (name: string) => join(here, name);
const read = (name: string) => readFileSync(at(name), 'utf8');

beforeEach(() => {
  here = mkdtempSync(join(folder, 'case-'));
  cpSync(resolve('battles/tutorial'), at('val'), { recursive: true });
});

/** `before` is for the shell that runs the command. */
function run(line: string, before = '') {
  const script = `${before}\n"$0" "$1" ${line}`;
  const options = { cwd: here, env: environment(), encoding: 'utf8', timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, process.execPath, main], options);
  return { code: status, out: stdout, error: stderr };
}

/** As on a disk that fills up once a file has so many kilobytes. */
const fullAt = (kilobytes: number) => `ulimit -f ${kilobytes}`;

/** Every file and folder, hidden or not, with what each file holds. */
function contents() {
  const names = readdirSync(here, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(names.map((name) => [name, lstatSync(at(name)).isFile() ? read(name) : null]));
}

function expectRefusal(line: string, message: string, before = '') {
  const was = contents();
  expect(run(line, before)).toMatchObject({ code: 2, error: expect.stringContaining(message) });
  expect(contents()).toEqual(was);
}

test('a run that stops while a result is on its way ends quietly', () => {
  const script = `
    import { inOrder } from '../src/cli/pool.js';
    import { standardBattle } from '../src/battle/index.js';
    const match = { scenario: 'QB1', french: 'sit', allied: 'sit' };
    const task = (index, play) => play({ match, seed: String(index) });
    for await (const { summary } of inOrder({ battles: [standardBattle()], workers: 1, count: 8, task })) {
      // The next result comes while this thread is held up, as by a write.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
      console.log(summary.seed);
      break;
    }`;
  writeFileSync(at('stop.mjs'), script);
  const { status, stdout, stderr } = spawnSync(process.execPath, [at('stop.mjs')], { encoding: 'utf8' });
  expect([status, stdout, stderr]).toEqual([0, '0\n', '']);
});

describe('a write that fails', () => {
  test('leaves the last report and table as they were', () => {
    for (const name of ['r.csv', 'r.html']) writeFileSync(at(name), 'The last good one');
    expectRefusal(
      `${SIMULATE} --games 40 --csv r.csv --report r.html`,
      'r.csv: It cannot be written',
      fullAt(1),
    );
  });

  test('leaves whole rows in a new table', () => {
    expect(run(`${SIMULATE} --games 40 --csv cut.csv`, fullAt(1)).code).toBe(2);
    const games = read('cut.csv').trim().split('\n').length - 1;
    expect(read('cut.csv')).toBe(run(`${SIMULATE} --games ${games} --csv`).out);
  });

  test('leaves whole lines in the arena’s results', () => {
    expect(run('arena --player sit --opponent sit --pairs 20 --workers 1', fullAt(1)).code).toBe(2);
    expect(read('arena.jsonl')).toMatch(/^({.*}\n)+$/);
  });

  test.each([`${SIMULATE} --save new/saves`, 'battle export new/mine', 'battle pack val val.battle.json'])(
    'leaves nothing of %s',
    (line) => expectRefusal(line, 'It cannot be written (EFBIG)', fullAt(2)),
  );

  test('does not leave a folder with half of each of two battles', () => {
    run('battle export mine --battle val');
    expectRefusal('battle export mine --force', 'It cannot be written (EFBIG)', fullAt(8));
  });
});

describe('an interrupted run', () => {
  async function started() {
    writeFileSync(at('r.csv'), 'old');
    const line = `${ENDLESS} --json --csv r.csv --report r.html --save saves`;
    const child = spawn(process.execPath, [main, ...line.split(' ')], { cwd: here, env: environment() });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    return child;
  }
  const hidden = () => Object.keys(contents()).filter((name) => /(^|\/)\./.test(name));

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ] as const)('gives its games and no temporary file on %s', async (signal, code) => {
    const child = await started();
    child.kill(signal);
    expect(await once(child, 'close')).toEqual([code, null]);
    expect([hidden(), read('r.csv'), read('r.html')]).toEqual([
      [],
      expect.stringMatching(/^\ufeff?game,[^]+\n$/),
      expect.stringContaining('</html>'),
    ]);
  });

  test('leaves no temporary file when its reader goes', async () => {
    const child = await started();
    child.stdout.destroy();
    await once(child, 'close');
    expect([hidden(), read('r.csv')]).toEqual([[], 'old']);
  });
});

describe('an output', () => {
  test('keeps its links and its permissions', () => {
    writeFileSync(at('real.csv'), 'old');
    chmodSync(at('real.csv'), 0o660);
    symlinkSync('real.csv', at('r.csv'));
    symlinkSync('later.html', at('r.html'));
    expect(run(`${SIMULATE} --csv r.csv --report r.html`).code).toBe(0);
    expect(['r.csv', 'r.html'].map((name) => lstatSync(at(name)).isSymbolicLink())).toEqual([true, true]);
    expect(statSync(at('real.csv')).mode & 0o777).toBe(0o660);
    expect(read('real.csv') + read('later.html')).toMatch(/game,[^]+<\/html>/);
  });

  test('may be standard output, a device or a pipe', () => {
    writeFileSync(at('log'), 'Before\n');
    expect(run(`${SIMULATE} --csv /dev/stdout --report /dev/null >> log`).code).toBe(0);
    expect(read('log')).toMatch(/^Before\n\ufeff?game,[^]+French wins/);
    expect(run(`${SIMULATE} --games 3 --csv pipe; wait`, 'mkfifo pipe; cat pipe > piped &').error).toBe('');
    expect(read('piped').trim().split('\n')).toHaveLength(4);
    expect(JSON.parse(run('battle pack val /dev/stdout').out)).toHaveProperty('scenarios.0.id', 'T1');
  });

  test('may have a name that starts with a dash', () => {
    expect(run(`${SIMULATE} --seed -5 --csv=--json`).code).toBe(0);
    expect(read('--json')).toContain(`"'-5",T1`);
  });

  test.each([
    `${ENDLESS} --csv val/units.json`,
    `${ENDLESS} --report ./alias/map.json`,
    `${ENDLESS} --csv twin`,
    'battle pack val alias/battle.json --force',
    'battle export alias --battle val --force',
  ])('never replaces an input: %s', (line) => {
    symlinkSync('val', at('alias'));
    linkSync(at('val/charts.json'), at('twin'));
    expectRefusal(line, 'which this command reads');
  });

  test('may replace a shareable file that lies unread in the battle’s folder', () => {
    writeFileSync(at('val/old.battle.json'), '{}');
    expect(run('battle pack val val/old.battle.json --force').code).toBe(0);
  });

  test.each(['--csv saves/a --report alias/a', '--csv a --save a', `--report alias/${SAVE} --save saves`])(
    'never replaces another: %s',
    (flags) => {
      mkdirSync(at('saves'));
      symlinkSync('saves', at('alias'));
      expectRefusal(`${ENDLESS} ${flags}`, 'already writes that file');
    },
  );
});

describe('a save', () => {
  test('is replaced only by a save of its own battle', () => {
    expect(run(`${SIMULATE} --seed 1-900 --save saves`).code).toBe(0);
    expect(run(`${SIMULATE} --seed 1-900 --save saves`).code).toBe(0);
    const save = 'saves/T1-random-random-1-900.json';
    expectRefusal(`${ENDLESS} --report ${save}`, 'This is a saved game');
    expectRefusal(`battle pack val ${save} --force`, 'This is a saved game');
    writeFileSync(
      at('val/scenarios.json'),
      read('val/scenarios.json').replace(/"margin": \d+/, '"margin": 99'),
    );
    expectRefusal(`${ENDLESS} --save saves`, `${save}: This is not a save of the same battle`);
    expectRefusal(`${ENDLESS} --save saves --resume`, `${save}: This is not a save of the same battle`);
  });

  test('that could not be opened again is refused in words', async () => {
    const kept = new SaveFolder(createText('en'), at('saves'), STANDARD);
    const match = { scenario: 'QB1', french: 'sit', allied: 'sit', effort: 1 } as const;
    const writing = kept.write({ match, seed: '1' }, { fault: 'tooLarge', where: '' });
    await expect(writing).rejects.toBeInstanceOf(InputError);
    await expect(writing).rejects.toThrow('QB1-sit-sit-1.json: This game could not be saved.');
  });
});
