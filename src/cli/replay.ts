import { InvalidArgumentError, type Command } from 'commander';
import { formsOf, historyOf, resultOf, seedHashOf, verifyRecord, type GameRecord } from '../record/index.ts';
import { isNote, isOver, isSeenBy, pointsOf } from '../rules/index.ts';
import { describeEvent, type LogLine, type Text } from '../text/index.ts';
import { faultIn, readSaveFile } from './files.ts';
import { print, printJson } from './output.ts';

interface ReplayOptions {
  readonly json?: boolean;
  readonly verify?: boolean;
  readonly seedHash?: readonly string[];
}

const INDENTS: Record<LogLine['level'], string> = { turn: '\n', marker: '  ', line: '    ' };

/** Why the hashes that a server pledged do not prove a game's dice; null if they do. */
function brokenPledge(
  { t }: Text,
  { seed, branches }: GameRecord,
  pledged: readonly string[],
): string | null {
  const hash = seedHashOf(seed);
  if (!pledged.includes(hash)) return t('cli.replay.otherSeed', { hash });
  if (branches.some(({ restored }) => !restored)) return t('cli.replay.freshDice');
  const later = branches.map(({ after, seed }) => ({ after, hash: seedHashOf(seed) }));
  const unpledged = later.find((each) => !pledged.includes(each.hash));
  if (unpledged) return t('cli.replay.unpledged', unpledged);
  const stray = pledged.find((given) => given !== hash && !later.some((each) => each.hash === given));
  return stray === undefined ? null : t('cli.replay.strayHash', { hash: stray });
}

async function replay(
  text: Text,
  file: string,
  { json, seedHash: pledged, verify = pledged !== undefined }: ReplayOptions,
): Promise<void> {
  const { t } = text;
  const record = await readSaveFile(text, file);
  const divergence = verify ? verifyRecord(record) : null;
  if (divergence) {
    throw faultIn(text, file, t(`cli.replay.diverged.${divergence.cause}`, { entry: divergence.entry }));
  }
  const seedHash = seedHashOf(record.seed);
  const broken = pledged && brokenPledge(text, record, pledged);
  if (broken) throw faultIn(text, file, broken);

  const { game } = record;
  const { battle } = game;
  // Orders still sealed stay out of the log; those of past turns have been revealed in it.
  const events = historyOf(record).filter(
    (event) => isSeenBy(event, null) || (isNote(event) && isOver(game)),
  );
  const [french, allied] = pointsOf(game);
  const scenarioAndTurn = { scenario: game.scenario.id, turn: game.position.turn };
  const actions = record.entries.length;
  const branches = record.branches.map(({ after }) => after);
  const restores = record.branches.flatMap(({ after, seed, restored }) =>
    restored ? { after, seedHash: seedHashOf(seed) } : [],
  );
  if (json) {
    return printJson({
      ...scenarioAndTurn,
      finished: isOver(game),
      points: { french, allied },
      winner: isOver(game) ? resultOf(game) : null,
      actions,
      branches,
      ...(restores.length > 0 && { restores }),
      ...(verify && { verified: true, seedHash }),
      events: events.map((event) => formsOf(battle).event.write(event)),
    });
  }
  for (const event of events) {
    const line = describeEvent(text, battle, event);
    print(`${INDENTS[line.level]}${line.text}${line.detail && ` (${line.detail})`}`);
  }
  if (!isOver(game))
    print(
      `\n${text.forArmies(battle.armies).t('cli.replay.underWay', { ...scenarioAndTurn, french, allied })}`,
    );
  for (const { after, seed, restored } of record.branches)
    print(t(restored ? 'cli.replay.restored' : 'cli.replay.branched', { after, hash: seedHashOf(seed) }));
  if (!verify) return;
  print(t('cli.replay.seedHash', { hash: seedHash }));
  print(t('cli.replay.verified', { actions }));
}

export function addReplay(program: Command, text: Text): void {
  const { t } = text;
  const hash = (value: string, earlier: string[] = []): string[] => {
    const digits = value.replace(/\s/g, '').toLowerCase();
    if (!/^[0-9a-f]{64}$/.test(digits)) throw new InvalidArgumentError(t('cli.replay.badHash'));
    return [...earlier, digits];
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
