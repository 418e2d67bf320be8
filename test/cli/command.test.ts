import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { branchRecord, openSave, printSave, writeSave } from '../../src/record/index.ts';
import { seedFrom } from '../../src/rules/index.ts';
import { serve } from '../online/support/farm.ts';
import { killRepeatedly } from '../online/support/kills.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';
import { compiledCommand, environment } from './compiled.ts';

const { folder, main, run, json } = compiledCommand();

describe('simulate', () => {
  const match = 'simulate --scenario QB2 --french random --allied random';

  test('plays the same games on any number of workers, and any one again from its seed', async () => {
    const alone = await json(`${match} --games 5 --seed 7 --workers 1`);
    expect((await json(`${match} --games 5 --seed 7 --workers 3`)).games).toEqual(alone.games);
    expect((await json(`${match} --seed ${alone.games[3].seed}`)).games).toEqual([alone.games[3]]);
    expect(new Set(alone.games.map(({ actions }: { actions: number }) => actions)).size).toBeGreaterThan(3);

    const { french, draw, allied } = alone.results;
    expect(french + draw + allied).toBe(5);
    expect(alone.seconds).toBeGreaterThan(0);
    for (const { winner, points, control } of alone.games) {
      const lead = points.french - points.allied;
      expect(winner).toBe(lead >= 7 ? 'french' : lead <= -7 ? 'allied' : 'draw');
      expect(Object.keys(control).sort()).toEqual(['0112', '0912', '1701']);
    }
  });

  test('plays an edited battle', async () => {
    cpSync('battles/quatre-bras', join(folder, 'edited'), { recursive: true });
    const file = join(folder, 'edited/scenarios.json');
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"margin": 7', '"margin": 99'));
    expect((await json(`${match} --games 3 --workers 2 --battle edited`)).results).toEqual({
      french: 0,
      draw: 3,
      allied: 0,
    });
  });
});

describe('the laboratory', () => {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');

  test('writes the same rows and page on any number of workers, and from the saves of a shorter run', async () => {
    const games = 'simulate --french recruit --plan lheritier=6,6 --seed lab --games';
    await json(`${games} 2 --save kept`);
    const alone = await json(`${games} 4 --workers 1 --csv a.csv --report a.html`);
    const resumed = await json(`${games} 4 --workers 2 --csv b.csv --report b.html --save kept --resume`);
    expect(resumed).toEqual({ ...alone, seconds: expect.any(Number) });
    expect([read('b.csv'), read('b.html')]).toEqual([read('a.csv'), read('a.html')]);
    expect(read('a.csv').trim().split('\n')).toHaveLength(5);
    // With every game on file, none is played.
    expect(await json(`${games} 4 --save kept --resume`)).toEqual({ ...alone, seconds: 0 });

    const [first, second] = ['', '-2'].map((end) =>
      join(folder, `kept/QB1-recruit-random+lheritier=6,6-lab${end}.json`),
    );
    cpSync(second, first);
    expect(await run(`${games} 1 --save kept --resume`)).toMatchObject({
      code: 2,
      error: expect.stringContaining('not a finished game of the same'),
    });
  });

  test('keeps the games played in every output on Ctrl-C', async () => {
    const line = 'simulate --games 1000000 --workers 2 --json --csv cut.csv --report cut.html';
    const child = spawn(process.execPath, [main, ...line.split(' ')], { cwd: folder, env: environment() });
    onTestFinished(() => void child.kill('SIGKILL'));
    let out = '';
    child.stdout.on('data', (chunk) => (out += chunk));
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    const { games, results, complete } = JSON.parse(out);
    expect([complete, games[0].seed]).toEqual([false, '1']);
    expect(results.french + results.draw + results.allied).toBe(games.length);
    expect(read('cut.csv').trim().split('\n')).toHaveLength(games.length + 1);
    expect(read('cut.html')).toContain(`Games played: ${games.length} of 1,000,000.`);
  });

  test('compares two battles on the same seeds', async () => {
    const data = structuredClone(STANDARD.data);
    // Random players take no notice of the score, and never reach this hex.
    data.scenarios[0].victory.objectives.push({ hex: '0101', french: 0, allied: 5, holder: 'allied' });
    writeFileSync(join(folder, 'gift.json'), JSON.stringify(data));
    const { pairs, measures } = await json(
      'compare --french random --allied random --vs-battle gift.json --games 3',
    );
    expect(pairs).toBe(3);
    expect(measures.margin.difference).toEqual({ value: -5, low: -5, high: -5 });
  });

  test('compares two players', async () => {
    const { out } = await run('compare --french random --allied random --vs-french recruit --games 3');
    expect(out).toMatch(/^Mean French lead .* \+\d\d[\d.]* +\S+ to \+\S+$/m);
  });
});

test('arena appends its results, and resumes without playing a game twice', async () => {
  const arena = 'arena --player recruit --opponent random --results arena.jsonl --pairs';
  const file = join(folder, 'arena.jsonl');
  expect(await json(`${arena} 1`)).toMatchObject({ played: 2, won: 1 });
  // As a run killed while writing would leave it.
  writeFileSync(file, '{"player":"rec', { flag: 'a' });
  const resumed = await json(`${arena} 2`);
  expect(resumed).toMatchObject({ played: 2, won: 2, share: { value: 1 } });
  expect(await json(`${arena} 2`)).toEqual({ ...resumed, played: 0 });
  expect(readFileSync(file, 'utf8').trim().split('\n')).toHaveLength(5);
});

test('replay prints the log and score of what simulate saved, and verifies it', async () => {
  const { games } = await json('simulate --scenario QB1 --games 2 --seed a/b --save saves');
  const files = readdirSync(join(folder, 'saves'));
  expect(files).toEqual(['QB1-random-random-a%2Fb-2.json', 'QB1-random-random-a%2Fb.json']);
  const { points, actions, winner } = games[1];
  const replayed = await json(`replay saves/${files[0]} --verify`);
  expect(replayed).toMatchObject({
    scenario: 'QB1',
    turn: 9,
    finished: true,
    points,
    actions,
    winner,
    branches: [],
    verified: true,
  });

  const { out } = await run(`replay saves/${files[0]}`);
  expect(out).toContain('Turn 3, 14:00');
  expect(out).toContain(`French ${points.french}, Allies ${points.allied}`);
  expect((await run(`replay saves/${files[0]}`, 'fr_FR.UTF-8')).out).toContain('Tour 3, 14 h');

  const text = readFileSync(join(folder, 'saves', files[0]), 'utf8');
  const branch = branchRecord(openSave(text, STANDARD), 200, seedFrom('fresh'))!;
  writeFileSync(join(folder, 'branch.json'), printSave(writeSave(branch)));
  expect((await run('replay branch.json --verify')).out).toContain('Fresh dice were taken after action 200.');

  writeFileSync(
    join(folder, 'forged.json'),
    text.replace(/"roll":(\d)/, (_, roll) => `"roll":${(Number(roll) + 1) % 10}`),
  );
  expect(await run('replay forged.json --verify')).toMatchObject({
    code: 2,
    error: expect.stringContaining('Verification failed'),
  });
});

test.each([
  ['simulate --save src/index.js', 'It cannot be written'],
  ['serve', 'The app is not built'],
  ['retreat', 'There is no command retreat'],
])('%s exits with 2, names the cause and prints no stack', async (line, message) => {
  const { code, out, error } = await run(line);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(error).toContain(message);
  expect(error).not.toMatch(/^\s+at /m);
});

test('serve prints a loopback address, serves the app there, and stops when told', async () => {
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'web/index.html'), '<title>app</title>');
  const server = spawn(process.execPath, [main, 'serve', '--port', '0'], { cwd: folder, env: environment() });
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(line))!;

  const response = await fetch(url);
  expect(await response.text()).toBe('<title>app</title>');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect((await fetch(`${url}src/cli/main.js`)).status).toBe(404);
  expect(await run(`serve --port ${port}`)).toMatchObject({
    code: 2,
    error: expect.stringContaining(`Port ${port} is in use`),
  });
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

describe('hosting games', () => {
  test('a server killed under load loses nothing acknowledged, and is backed up while it runs', async () => {
    const data = join(folder, 'games');
    const { acknowledged } = await killRepeatedly(main, data, 2, 3);
    expect(acknowledged).toBeGreaterThan(6);

    const server = await serve(main, data);
    onTestFinished(() => server.stop('SIGKILL'));
    expect(await json('backup copy.sqlite --data games')).toEqual({
      file: join(folder, 'copy.sqlite'),
      games: 4,
    });
    expect(await run('serve --port 0 --data games')).toMatchObject({
      code: 2,
      error: expect.stringContaining('Another server'),
    });
    await server.stop('SIGTERM');
    expect([server.child.exitCode, readdirSync(data).sort()]).toEqual([
      0,
      ['games.sqlite', expect.stringMatching(/\.mark$/), 'server.lock'],
    ]);
  });

  test('replay holds a save to the hash of the seed that was pledged', async () => {
    const table = playUntil(newTable('pledge'), 'pledge', (game) => game.position.turn === 4);
    const hash = createHash('sha256').update(table.record.seed).digest('hex');
    writeFileSync(join(folder, 'kept.json'), printSave(writeSave(table.record)));
    writeFileSync(
      join(folder, 'fresh.json'),
      printSave(writeSave(branchRecord(table.record, 9, seedFrom('x'))!)),
    );
    expect(await json(`replay kept.json --seed-hash ${hash}`)).toMatchObject({
      verified: true,
      seedHash: hash,
    });
    expect(
      await Promise.all([
        run(`replay kept.json --seed-hash ${seedFrom('other')}`),
        run(`replay fresh.json --seed-hash ${hash}`),
      ]),
    ).toMatchObject([
      { code: 2, error: expect.stringContaining('not the one given') },
      { code: 2, error: expect.stringContaining('fresh dice') },
    ]);
  });
});
