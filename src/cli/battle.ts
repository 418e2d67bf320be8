import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Option, type Command } from 'commander';
import {
  isXlsx,
  partOf,
  TABLES,
  writeBattleFile,
  writeBattleFiles,
  writeWorkbook,
  type BattleTable,
} from '../battle/files/index.ts';
import {
  differencesOf,
  editionOf,
  isDerived,
  PARTS,
  resolvedCharts,
  RULE_NAMES,
  RULE_OPTIONS,
  standardBattle,
  valueNamed,
  type BattleData,
  type Fault,
} from '../battle/index.ts';
import {
  describeDifference,
  describeFault,
  describePart,
  describeSetting,
  LANGUAGES,
  type Language,
  type Text,
} from '../text/index.ts';
import { acceptBattle, battleInputs, checkBattleAt, readBattleAt } from './battle-folder.ts';
import { faultIn } from './files.ts';
import { FilesInUse } from './files-in-use.ts';
import { InputError } from './input.ts';
import { print, printJson } from './output.ts';
import { checkWritable, targetOf } from './target.ts';
import { writeWhole, type Output } from './whole-files.ts';

interface ExportOptions {
  readonly battle?: string;
  readonly spreadsheet: Language;
  readonly workbook?: boolean;
  readonly force?: boolean;
}

function outputOf(text: Text, file: string, content: Uint8Array): Output {
  return { target: targetOf(text, file), content };
}

/** Writes all or nothing, since a file that differs may hold an evening's work. `source` is the battle's path. */
async function writeAll(
  text: Text,
  outputs: readonly Output[],
  source: string | undefined,
  force = false,
): Promise<void> {
  const filesInUse = new FilesInUse(text, await battleInputs(text, source));
  const changed: Output[] = [];
  const edited: string[] = [];
  for (const { target, content } of outputs) {
    const present = target.isStream ? null : await readFile(target.path).catch(() => null);
    if (present?.equals(Buffer.from(content))) continue;
    await filesInUse.claim(target);
    checkWritable(text, target, { makesFolders: true });
    changed.push({ target, content });
    if (present && !force) edited.push(target.name);
  }
  if (edited.length > 0) {
    const lines = edited.map((file) => faultIn(text, file, text.t('cli.battle.differs')).message);
    throw new InputError([...lines, text.t('cli.battle.notReplaced')].join('\n'));
  }
  await writeWhole(text, changed);
}

/** A folder with a table both in a workbook and in a CSV file could not be read. */
async function refuseOtherForm(text: Text, folder: string, isWorkbook: boolean): Promise<void> {
  const present = await battleInputs(text, folder).catch(() => []);
  const other = present.find(
    (file) => file !== folder && (isWorkbook ? partOf(basename(file)) : isXlsx(basename(file))),
  );
  if (other) throw faultIn(text, other, text.t('cli.battle.otherForm'));
}

async function exportBattle(text: Text, folder: string, options: ExportOptions): Promise<void> {
  const { data } = options.battle === undefined ? standardBattle() : await readBattleAt(text, options.battle);
  const style = {
    language: options.spreadsheet,
    explain: (setting: string) => describeSetting(text, setting),
  };
  const isFile = /\.xlsx$/i.test(folder);
  const files =
    isFile || options.workbook ? [await writeWorkbook(data, style)] : writeBattleFiles(data, style);
  const outputs = files.map(({ name, bytes }) => outputOf(text, isFile ? folder : join(folder, name), bytes));
  if (!isFile) await refuseOtherForm(text, folder, options.workbook ?? false);
  await writeAll(text, outputs, options.battle, options.force);
  print(text.t('cli.battle.exported', { name: data.name, folder }));
}

async function pack(text: Text, path: string, file: string, { force }: { force?: boolean }): Promise<void> {
  const { data } = await readBattleAt(text, path);
  const output = outputOf(text, file, writeBattleFile(data).bytes);
  await writeAll(text, [output], path, force);
  if (output.target.stream !== process.stdout) print(text.t('cli.battle.packed', { name: data.name, file }));
}

function faultJson(text: Text, fault: Fault): object {
  const { severity, code, file = null, row = null, column = null, suggestion = null } = fault;
  const inWorkbook = fault.sheet && {
    sheet: fault.sheet,
    cell: fault.letters && row ? fault.letters + row : null,
  };
  return {
    severity,
    code,
    file,
    row,
    column,
    ...inWorkbook,
    suggestion,
    message: describeFault(text, fault),
  };
}

/** By option: its value as it is played. One of several settings has them by their last names. */
function rulesJson(data: BattleData): object {
  const played = { ...data, charts: resolvedCharts(data.charts) };
  return Object.fromEntries(
    RULE_NAMES.map((name) => {
      const values = RULE_OPTIONS[name].settings.map(
        ({ path }) => [path.split('.').at(-1)!, valueNamed(played, `charts.${path}`)] as const,
      );
      return [name, values.length === 1 ? values[0][1] : Object.fromEntries(values)];
    }),
  );
}

/** The tables of the armies have the columns of their files; the rest is as in the shareable file. */
function battleJson(text: Text, data: BattleData): object {
  const rowsOf = (table: BattleTable): object[] =>
    table
      .rowsOf(data)
      .map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, value ?? null])));
  const { id, name, turnOneHour, sides, map, charts, scenarios } = data;
  const { units, formations, divisions, commanders, markers } = TABLES;
  const armies = [units, formations, divisions, commanders, markers].map(
    (table) => [table.name, rowsOf(table)] as const,
  );
  const differences = differencesOf(standardBattle().data, data).map((difference) => ({
    part: difference.part,
    message: describeDifference(text.forArmies(sides), difference),
  }));
  return {
    id,
    name,
    turnOneHour,
    sides,
    ...Object.fromEntries(armies),
    map,
    charts,
    rules: rulesJson(data),
    scenarios,
    differences,
  };
}

function describeEdition({ t }: Text, data: BattleData): string {
  const counts = { first: 0, second: 0, own: 0 };
  for (const name of RULE_NAMES) counts[editionOf(data, name)]++;
  const whole = (['first', 'second'] as const).find((edition) => counts[edition] === RULE_NAMES.length);
  return t(`cli.battle.edition.${whole ?? 'mixed'}`, counts);
}

function printSummary(text: Text, data: BattleData): void {
  const { t } = text;
  const standard = standardBattle().data;
  print(
    t('cli.battle.summary', {
      name: data.name,
      rows: data.map.rows,
      columns: data.map.columns,
      units: data.units.length,
      formations: data.formations.length,
      scenarios: data.scenarios.map(({ id }) => id).join(', '),
    }),
  );
  print(describeEdition(text, data));
  // Of another battle, only the charts are compared.
  const differences = differencesOf(standard, data).filter(({ change }) => change !== 'another');
  if (!isDerived(standard, data)) print(t('cli.battle.unrelated'));
  else print(t(differences.length > 0 ? 'cli.battle.differences' : 'cli.battle.standard'));
  for (const part of PARTS) {
    const own = differences.filter((difference) => difference.part === part);
    if (own.length > 0) print(`  ${describePart(text, part)}`);
    for (const difference of own) print(`    ${describeDifference(text.forArmies(data.sides), difference)}`);
  }
}

async function check(text: Text, path: string, { json }: { json?: boolean }): Promise<void> {
  const checked = await checkBattleAt(text, path);
  if (json) {
    const { battle, faults } = checked;
    const verdict = { ok: battle !== null, faults: faults.map((fault) => faultJson(text, fault)) };
    printJson({ ...verdict, ...(battle && battleJson(text, battle.data)) });
  }
  const { data } = acceptBattle(text, checked);
  if (!json) printSummary(text, data);
}

export function addBattle(program: Command, text: Text): void {
  const { t } = text;
  const example = (command: string): string =>
    `\n${t('cli.example', { command: `quatre-bras battle ${command}` })}`;
  const battle = program
    .command('battle')
    .description(t('cli.battle.about'))
    .addHelpText('after', example('export my-battle'));
  battle
    .command('export')
    .description(t('cli.battle.export'))
    .argument('<DIR>', t('cli.battle.folder'))
    .option('--battle <PATH>', t('cli.battle.other'))
    .addOption(
      new Option('--spreadsheet <LANG>', t('cli.battle.spreadsheet'))
        .choices(LANGUAGES)
        .default(text.language),
    )
    .option('--workbook', t('cli.battle.workbook'))
    .option('--force', t('cli.battle.force'))
    .addHelpText('after', example('export my-battle'))
    .action((folder: string, options: ExportOptions) => exportBattle(text, folder, options));
  battle
    .command('check')
    .description(t('cli.battle.check'))
    .argument('<PATH>', t('cli.battle.path'))
    .option('--json', t('cli.json'))
    .addHelpText('after', example('check my-battle'))
    .action((path: string, options: { json?: boolean }) => check(text, path, options));
  battle
    .command('pack')
    .description(t('cli.battle.pack'))
    .argument('<PATH>', t('cli.battle.path'))
    .argument('<FILE>', t('cli.battle.file'))
    .option('--force', t('cli.battle.force'))
    .addHelpText('after', example('pack my-battle mine.battle.json'))
    .action((path: string, file: string, options: { force?: boolean }) => pack(text, path, file, options));
}
