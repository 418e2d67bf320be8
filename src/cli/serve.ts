import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DatabaseError } from '../server/data/errors.ts';
import type { OpenDatabase } from '../server/database.ts';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import type { Text } from '../text/index.ts';
import { DEFAULT_DATA, describeDatabaseError, rethrowInWords, siteAddress } from './data-folder.ts';
import { codeOf, InputError, wholeNumber } from './input.ts';
import { print } from './output.ts';
import { addBackupOptions, backupOptionsOf, describeBackups, type BackupFlags } from './serve-backups.ts';
import { addPushOptions, pushOptionsOf, type PushFlags } from './serve-push.ts';

interface ServeOptions extends BackupFlags, PushFlags {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly url?: string;
  readonly trustProxy?: string;
  readonly origin?: string[];
  readonly limit?: Partial<Limits>;
  readonly log: string;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/**
 * Opens the database. If that fails and `--data` was not given, says why and returns null: the app is served
 * without online play.
 */
async function openData(text: Text, folder: string | undefined): Promise<OpenDatabase | null> {
  const { openDatabase } = await import('../server/index.ts');
  try {
    return await openDatabase(resolve(folder ?? DEFAULT_DATA));
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    const why = describeDatabaseError(text, error);
    if (folder !== undefined) throw new InputError(why);
    print(text.t('cli.serve.offline', { why }), process.stderr);
    return null;
  }
}

async function serve(text: Text, options: ServeOptions): Promise<void> {
  const { port, host, data, url, trustProxy, origin, limit, log } = options;
  const { t } = text;
  const root = fileURLToPath(new URL('../../web', import.meta.url));
  if (!existsSync(join(root, 'index.html'))) throw new InputError(t('cli.serve.notBuilt'));
  // The listeners are never removed: npx repeats the terminal's Ctrl-C, which would kill the server while it closes.
  const stopping = new Promise((stop) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, stop)));
  // Loaded here, so that the other commands start without it.
  const { ONE_FILE, startServer } = await import('../server/index.ts');
  const opened = await openData(text, data);
  if (opened?.staleWal) print(t('cli.serve.staleWal', { file: opened.staleWal }), process.stderr);
  const backups = backupOptionsOf(options, data ?? DEFAULT_DATA);
  const hosting = { url, backups, limits: limit, origins: origin, push: pushOptionsOf(options) };
  const server = await startServer({
    root,
    port,
    host,
    trustProxy,
    online: opened ? { ...opened, ...hosting } : undefined,
    log: { level: log, stream: process.stderr },
  }).catch((error: unknown) => {
    opened?.close();
    const code = codeOf(error);
    throw new InputError(
      t(code === 'EADDRINUSE' ? 'cli.serve.portInUse' : 'cli.serve.cannotListen', { host, port, code }),
    );
  });
  print(t('cli.serve.ready', { url: server.url }));
  if (opened) print(t('cli.serve.hosting', { file: opened.file }));
  if (opened) print(describeBackups(text, options, backups));
  // By its path, so that the app's address stays the only one that is printed.
  const file = join(root, ONE_FILE);
  if (existsSync(file)) print(t('cli.serve.oneFile', { file }));

  await stopping;
  const rescued = await server.close().then(opened?.close).catch(rethrowInWords(text));
  if (rescued) print(t('cli.serve.rescued', { file: rescued }), process.stderr);
}

function proxies({ t }: Text): (value: string) => string {
  const isRange = (range: string): boolean => {
    const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(range.trim()) ?? [];
    return isIP(address) > 0 && Number(bits ?? 1) <= (isIP(address) === 4 ? 32 : 128);
  };
  return (value) => {
    if (!value.split(',').every(isRange)) throw new InvalidArgumentError(t('cli.serve.badProxy'));
    return value;
  };
}

function origins(text: Text): (value: string, earlier?: string[]) => string[] {
  return (value, earlier = []) => [...earlier, new URL(siteAddress(text)(value)).origin];
}

function limits(text: Text): (value: string, earlier?: Partial<Limits>) => Partial<Limits> {
  const names = Object.keys(DEFAULT_LIMITS);
  return (value, earlier) => {
    const [, name = '', number] = /^(\w+)=(.*)$/.exec(value) ?? [];
    if (!names.includes(name))
      throw new InvalidArgumentError(text.t('cli.serve.badLimit', { names: names.join(', ') }));
    return { ...earlier, [name]: wholeNumber(text, 1, 1e9)(number) };
  };
}

export function addServe(program: Command, text: Text): void {
  const { t } = text;
  const command = program
    .command('serve')
    .description(t('cli.serve.about'))
    .option('--port <N>', t('cli.serve.port'), wholeNumber(text, 0, 65535), 1815)
    .option('--host <H>', t('cli.serve.host'), '127.0.0.1')
    .option('--data <DIR>', t('cli.serve.data', { folder: DEFAULT_DATA }))
    .option('--url <URL>', t('cli.serve.url'), siteAddress(text))
    .option('--trust-proxy <ADDRESSES>', t('cli.serve.trustProxy'), proxies(text))
    .option('--origin <URL>', t('cli.serve.origin'), origins(text))
    .option('--limit <NAME=N>', t('cli.serve.limit'), limits(text))
    .addOption(new Option('--log <LEVEL>', t('cli.serve.log')).choices(LOG_LEVELS).default('info'))
    .addHelpText('after', `\n${t('cli.example', { command: 'quatre-bras serve --port 8080 --data games' })}`)
    .action((options: ServeOptions) => serve(text, options));
  addBackupOptions(command, text);
  addPushOptions(command, text);
}
