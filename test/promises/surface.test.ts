// What programs may have been written against. A line or a word may be added to these lists, and never changed or
// taken out.
import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import * as library from '../../src/index.ts';
import { DEFAULT_LIMITS } from '../../src/server/index.ts';
import { clientMessageSchema, REQUESTS } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { currentAddress } from '../../src/web/kit/address.ts';
import { Host } from '../online/support/host.ts';

const words = (text: string) => text.trim().split(/\s+/);

test('the exports', () => {
  const exported = [...readFileSync('src/index.ts', 'utf8').matchAll(/(\w+)(?=,| })/g)].map(([name]) => name);
  const values = words('BattleError SaveError computerPlayer loadBattle openGame startGame');
  const types = words(
    'Action Battle BattleData ComputerOptions ComputerPlayer Game GameEvent Level Refusal Side UnitView View',
  );
  expect([Object.keys(library).sort(), exported.sort()]).toEqual([values, [...values, ...types].sort()]);
  const game = library.startGame(library.loadBattle(), 'QB1');
  expect(Object.keys(game)).toEqual(words('view events options apply save'));
  expect(Object.keys(game.view())).toEqual(
    words('scenario turn decision marker played units commanders control points winner orders'),
  );
});

test('the commands and their flags', () => {
  const linesOf = (command: Command): string[] => [
    [
      command.name(),
      ...command.registeredArguments.map((each) => each.name()),
      ...command.options.map(({ long }) => long).sort(),
    ].join(' '),
    ...command.commands.flatMap(linesOf),
  ];
  expect(linesOf(createProgram(createText('en'))).sort()).toEqual([
    'arena --effort --json --opponent --pairs --player --results --scenario --seed --workers',
    'backup FILE --data --json',
    'battle',
    'check PATH --json',
    'compare --allied --battle --effort --french --games --json --plan --scenario --seed --vs-allied --vs-battle --vs-french --vs-plan --vs-scenario --workers',
    'delete ID --data --json --yes',
    'export DIR --battle --force --spreadsheet --workbook',
    'export ID FILE --data --json',
    'games',
    'list --data --json',
    'pack PATH FILE --force',
    'quatre-bras --version',
    'relink ID --data --json --side --url',
    'replay FILE --json --seed-hash --verify',
    'restore FILE --data --json',
    'review FILE --json',
    'serve --backup-dir --backup-every --backup-keep --data --host --limit --log --origin --port --push-contact --push-services --trust-proxy --url',
    'simulate --allied --battle --csv --effort --french --games --json --plan --report --resume --save --scenario --seed --workers',
  ]);
  expect(Object.keys(DEFAULT_LIMITS)).toEqual(
    words(`requestsPerMinute gamesPerDay connectionsPerAddress connections spectatorsPerGame messagesPerSecond
      actionsPerGame chatLinesPerGame idleSeconds`),
  );
});

test('the routes, and the socket’s messages', async () => {
  const routes = Object.entries(REQUESTS).map(([route, { shape }]) =>
    [route, ...Object.keys(shape)].join(' '),
  );
  expect(routes).toEqual([
    'create name side scenario battle aids',
    'invitation invitation',
    'join invitation name claim',
    'list tokens',
    'rematch token offered',
    'withdraw token',
    'save key',
    'pushKey',
    'subscribe subscription tokens language replaces',
    'unsubscribe endpoint',
    'testAlert endpoint token',
  ]);
  const messages = clientMessageSchema.options.map(({ shape: { type, ...fields } }) =>
    [type.value, ...Object.keys(fields)].join(' '),
  );
  expect(messages).toEqual([
    'hello key known receipt',
    'play seq prompt gesture restoredAt',
    'say id text',
    'standingOrders orders',
    'changeOrder id change',
    'looked entries chat',
    'attention looking',
    'away id change',
    'ping',
  ]);

  const host = await Host.start();
  for (const route of Object.keys(REQUESTS))
    expect((await host.request(route, { unknown: 1 })).body.fault).toBe('malformed');
  expect(await host.health()).toEqual({ status: 'ok', online: true, connections: 0, gamesInMemory: 0 });
  const { welcome } = (await host.invite()).client;
  expect([welcome, welcome.update, welcome.seat!].map((part) => Object.keys(part).sort().join(' '))).toEqual([
    'aids company game seat seedHash start type update',
    'entries from receipt restores revision seat seed settled stamp view',
    'away chat invitation looked side standingOrders',
  ]);
});

test.each([
  ['#tutorial', { screen: 'tutorial' }],
  ['#game-1f', { screen: 'game', id: '1f' }],
  ['#replay-1f', { screen: 'replay', id: '1f' }],
  ['#review-1f', { screen: 'review', id: '1f' }],
  ['#editor-1f', { screen: 'editor', id: '1f' }],
  ['#invitation-1f', { screen: 'online', kind: 'invitation', key: '1f' }],
  ['#seat-1f', { screen: 'online', kind: 'game', key: '1f' }],
  ['#online-1f-allied', { screen: 'online', kind: 'game', key: '1f', side: 'allied' }],
])('the link %s', (hash, place) => {
  vi.stubGlobal('location', { hash });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(currentAddress()).toMatchObject(place);
});
