import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { SIDE_NAMES, sideNamed, type SideName } from '../battle/index.ts';
import { printSave, SaveError } from '../record/index.ts';
import type * as Host from '../server/host/index.ts';
import { Rejection } from '../server/rejection.ts';
import { keySchema } from '../table/index.ts';
import { describeSaveError, type Text } from '../text/index.ts';
import { DEFAULT_DATA, rethrowInWords, siteAddress, type DataOptions } from './data-folder.ts';
import { describeGames, asSafeLine, textForGame } from './games-table.ts';
import { InputError } from './input.ts';
import { writeAndWait, print, printJson } from './output.ts';
import { checkWritable, targetOf } from './target.ts';
import { writeWhole } from './whole-files.ts';

interface Options extends DataOptions {
  readonly yes?: boolean;
  readonly side: SideName;
  readonly url?: string;
}

interface Call extends Options {
  readonly text: Text;
  readonly host: typeof Host;
  readonly id: string;
  readonly file?: string;
}

const REFUSALS = ['unknownKey', 'notFinished', 'noOpponent', 'damaged'] as const;
const LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

function list({ text, host, data, json }: Call): void {
  const games = host.readGames(data, host.hostedGames);
  if (json) return printJson({ games });
  if (games.length > 0) print(describeGames(text, games).join('\n'));
  print(text.t('cli.games.count', { count: games.length }));
}

async function exportTo({ text, host, data, json, id, file }: Call): Promise<void> {
  const content = printSave(host.readGames(data, (store) => host.exportGame(store, id)));
  if (file === undefined) return writeAndWait(content);
  const target = targetOf(text, file);
  if (!target.isStream && existsSync(target.path))
    throw new InputError(text.t('cli.database.exists', { path: file }));
  checkWritable(text, target);
  await writeWhole(text, [{ target, content }]);
  if (target.stream) return;
  if (json) printJson({ id, file: target.path });
  else print(text.t('cli.games.exported', { file: target.path }));
}

/** Anything but a yes is a no: the end of input and Ctrl-C too. */
async function isConfirmed(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((done) =>
    terminal.once('close', () => done('')).question(`${question} `, done),
  );
  terminal.close();
  return /^(y|yes|o|oui)$/i.test(answer.trim());
}

async function remove({ text, host, data, json, id, yes }: Call): Promise<void> {
  const { t } = text;
  const game = await host.findGame(data, id);
  const table = describeGames(text, [game]).join('\n');
  if (!yes) {
    print(table, process.stderr);
    if (!process.stdin.isTTY) throw new InputError(t('cli.games.noTerminal'));
    if (!(await isConfirmed(t('cli.games.confirm')))) throw new InputError(t('cli.games.kept'));
  }
  await host.changeGames(data, (store) => host.deleteGame(store, id));
  if (json) return printJson({ id, deleted: true });
  if (yes) print(table);
  print(t('cli.games.deleted'));
}

async function relink({ text, host, data, json, id, side, url: given }: Call): Promise<void> {
  const { t } = text;
  const game = await host.findGame(data, id);
  const { names, rematch } = game;
  const {
    token,
    invitation,
    url: storedUrl,
  } = await host.changeGames(data, (store) => host.relinkSeat(store, host.REAL_SYSTEM, id, sideNamed(side)));
  const url = given ?? storedUrl;
  const link = `${url ?? ''}#seat-${token}`;
  if (json) return printJson({ id, side, name: names[side], token, link: url && link, invitation });
  print(
    t('cli.games.relinked', {
      name: asSafeLine(names[side]!),
      side: textForGame(text, game).t(`terms.side.${side}`),
    }),
  );
  print(`\n  ${link}\n`);
  print(t('cli.games.token', { token }));
  if (!url || (!given && LOCAL.test(new URL(url).hostname))) print(t('cli.games.ownAddress'));
  if (invitation) print(t('cli.games.invitationStays'));
  if (rematch) print(t('cli.games.rematchStays', { id: rematch }));
}

function rethrowRefusal(text: Text, { id, data }: Pick<Call, 'id' | 'data'>, error: unknown): never {
  if (error instanceof SaveError) throw new InputError(describeSaveError(text, error));
  if (!(error instanceof Rejection)) return rethrowInWords(text)(error);
  const refusal = REFUSALS.find((fault) => fault === error.refused.fault);
  if (refusal) throw new InputError(text.t(`cli.games.refused.${refusal}`, { id, folder: data }));
  throw new InputError(text.t('cli.database.unusable', { path: data, detail: error.refused.fault }));
}

export function addGames(program: Command, text: Text): void {
  const { t } = text;
  const example = (line: string): string => `\n${t('cli.example', { command: `quatre-bras games ${line}` })}`;
  const games = program
    .command('games')
    .description(t('cli.games.about'))
    .addHelpText('after', example('list --data games'));
  const gameId = (value: string): string => {
    if (!keySchema.safeParse(value).success) throw new InvalidArgumentError(t('cli.games.badId'));
    return value;
  };
  const add = (
    name: 'list' | 'export' | 'delete' | 'relink',
    words: string,
    run: (call: Call) => unknown,
  ): Command => {
    const command = games.command(name).description(t(`cli.games.${name}`));
    if (name !== 'list') command.argument('<ID>', t('cli.games.id'), gameId);
    return command
      .option('--data <DIR>', t('cli.backup.data'), DEFAULT_DATA)
      .option('--json', t('cli.json'))
      .addHelpText('after', example(`${name} ${words}`))
      .action(async () => {
        const [options, [id, file]] = [command.opts<Options>(), command.processedArgs as string[]];
        // Loaded here, so that the other commands start without SQLite.
        const host = await import('../server/host/index.ts');
        const call = { ...options, text, host, id, file, data: resolve(options.data) };
        try {
          await run(call);
        } catch (error) {
          rethrowRefusal(text, call, error);
        }
      });
  };
  add('list', '--data games', list);
  add('export', 'ID ney.json --data games', exportTo).argument('[FILE]', t('cli.games.file'));
  add('delete', 'ID --data games', remove).option('--yes', t('cli.games.yes'));
  add('relink', 'ID --side allied --data games', relink)
    .addOption(new Option('--side <SIDE>', t('cli.games.side')).choices(SIDE_NAMES).makeOptionMandatory())
    .option('--url <URL>', t('cli.games.url'), siteAddress(text));
}
