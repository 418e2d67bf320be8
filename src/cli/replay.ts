import { InvalidArgumentError, type Command } from 'commander';
import { formsOf, historyOf, resultOf, seedHashOf, verifyRecord } from '../record/index.ts';
import { isOver, isSeenBy, pointsOf } from '../rules/index.ts';
import { describeEvent, type LogLine, type Text } from '../text/index.ts';
import { faultIn, readSaveFile } from './files.ts';
import { print, printJson } from './output.ts';

interface ReplayOptions {
  readonly json?: boolean;
  readonly verify?: boolean;
  readonly seedHash?: string;
}

const INDENTS: Record<LogLine['level'], string> = { turn: '\n', marker: '  ', line: '    ' };

async function replay(
  text: Text,
  file: string,
  { json, seedHash: promised, verify = promised !== undefined }: ReplayOptions,
): Promise<void> {
  const { t } = text;
  const record = await readSaveFile(text, file);
  const divergence = verify ? verifyRecord(record) : null;
  if (divergence) {
    throw faultIn(text, file, t(`cli.replay.diverged.${divergence.cause}`, { entry: divergence.entry }));
  }
  const seedHash = seedHashOf(record.seed);
  if (promised !== undefined) {
    if (promised !== seedHash) throw faultIn(text, file, t('cli.replay.otherSeed', { hash: seedHash }));
    if (record.branches.length > 0) throw faultIn(text, file, t('cli.replay.freshDice'));
  }

  const { game } = record;
  const { battle } = game;
  // Orders still sealed stay out of the log; those of past turns have been revealed in it.
  const events = historyOf(record).filter(
    (event) => isSeenBy(event, null) || (event.type === 'standingOrder' && isOver(game)),
  );
  const [french, allied] = pointsOf(game);
  const standing = { scenario: game.scenario.id, turn: game.position.turn };
  const actions = record.entries.length;
  const branches = record.branches.map(({ after }) => after);
  if (json) {
    return printJson({
      ...standing,
      finished: isOver(game),
      points: { french, allied },
      winner: isOver(game) ? resultOf(game) : null,
      actions,
      branches,
      ...(verify && { verified: true, seedHash }),
      events: events.map((event) => formsOf(battle).event.write(event)),
    });
  }
  for (const event of events) {
    const line = describeEvent(text, battle, event);
    print(`${INDENTS[line.level]}${line.text}${line.detail && ` (${line.detail})`}`);
  }
  if (!isOver(game)) print(`\n${t('cli.replay.underWay', { ...standing, french, allied })}`);
  for (const after of branches) print(t('cli.replay.branched', { after }));
  if (!verify) return;
  print(t('cli.replay.seedHash', { hash: seedHash }));
  print(t('cli.replay.verified', { actions }));
}

export function addReplay(program: Command, text: Text): void {
  const { t } = text;
  const hash = (value: string): string => {
    const digits = value.replace(/\s/g, '').toLowerCase();
    if (!/^[0-9a-f]{64}$/.test(digits)) throw new InvalidArgumentError(t('cli.replay.badHash'));
    return digits;
  };
  program
    .command('replay')
    .description(t('cli.replay.about'))
    .argument('<FILE>', t('cli.replay.file'))
    .option('--verify', t('cli.replay.verify'))
    .option('--seed-hash <HASH>', t('cli.replay.promised'), hash)
    .option('--json', t('cli.json'))
    .addHelpText('after', `\n${t('cli.example', { command: 'quatre-bras replay game.json --verify' })}`)
    .action((file: string, options: ReplayOptions) => replay(text, file, options));
}
