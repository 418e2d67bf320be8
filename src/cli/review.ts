import type { Command } from 'commander';
import { SIDE_NAMES, SIDES, type Battle } from '../battle/index.ts';
import { formsOf, resultOf, type GameRecord } from '../record/index.ts';
import { reviewInStages, type DrawnDecision, type Review } from '../review/index.ts';
import {
  describeDecision,
  describeGaps,
  describeLead,
  describeOccasion,
  describePoints,
  describeReason,
  describeReviewedTurn,
  describeTurningPoint,
  describeVerdict,
  splitLinesOf,
  describePercent,
} from '../review/wording.ts';
import { isOver, pointsOf } from '../rules/index.ts';
import { describeSide, type Text } from '../text/index.ts';
import { describeResult } from '../text/names.ts';
import { faultIn, readSaveFile } from './files.ts';
import { print, printJson, printTable } from './output.ts';

/** Shows how far it has got, on a terminal. */
function reviewWithProgress(text: Text, record: GameRecord): Review {
  const { stderr } = process;
  let latest: Review | undefined;
  for (latest of reviewInStages(record))
    if (stderr.isTTY)
      stderr.write(`\r${text.t('app.review.title')} ${describePercent(text, latest.progress)}`);
  if (stderr.isTTY) stderr.write('\r\x1b[K');
  return latest!;
}

function jsonOf(text: Text, { game }: GameRecord, review: Review): object {
  const { battle } = game;
  const [french, allied] = pointsOf(game);
  const named = ({ action }: DrawnDecision): unknown => action && formsOf(battle).action.write(action);
  return {
    scenario: game.scenario.id,
    points: { french, allied },
    winner: resultOf(game),
    curve: review.curve,
    turningPoints: review.turningPoints.map((point) => ({
      entry: point.entry,
      since: point.from.entry,
      turn: point.from.turn,
      side: SIDE_NAMES[point.side],
      cause: point.cause,
      text: describeTurningPoint(text, battle, point),
    })),
    mistakes: review.mistakes.map(({ side, entry, cost, turn, played, better, reason }) => ({
      side: SIDE_NAMES[side],
      entry,
      cost,
      turn,
      played: named(played),
      better: named(better),
      reason: reason.kind,
      text: describeReason(text, battle, reason),
    })),
    split: review.split,
    gaps: review.gaps,
    crowded: review.crowded,
  };
}

function printChances(text: Text, battle: Battle, { curve }: Review): void {
  const { t } = text;
  // The point that ends a turn is the first of the next.
  const ends = curve.flatMap((point, index) => {
    const { turn } = curve[index - 1] ?? point;
    return turn < point.turn || index === curve.length - 1 ? [{ ...point, turn }] : [];
  });
  print(`\n${t('app.review.chances.title')}`);
  printTable([
    [
      `  ${t('app.review.chances.turn')}`,
      t('terms.side.french'),
      t('app.review.chances.draw'),
      t('terms.side.allied'),
    ],
    ...ends.map(({ turn, french, draw, allied }) => [
      `  ${describeReviewedTurn(text, battle, turn)}`,
      ...[french, draw, allied].map((chance) => describePercent(text, chance)),
    ]),
  ]);
}

function printMistakes(text: Text, battle: Battle, { mistakes }: Review): void {
  const { t } = text;
  for (const side of SIDES) {
    const own = mistakes.filter((mistake) => mistake.side === side);
    print(`\n${t('app.review.mistakes.title')} · ${describeSide(text, side)}`);
    if (own.length === 0) print(`  ${t('app.review.mistakes.none')}`);
    for (const mistake of own) {
      const { cost, turn, entry, reason } = mistake;
      print(
        `  ${describePoints(text, cost)} · ${describeReviewedTurn(text, battle, turn)} · ${t('cli.review.entry', { entry })}`,
      );
      print(
        `    ${t('cli.review.played', { course: describeDecision(text, battle, mistake, mistake.played) })}`,
      );
      print(`    ${describeReason(text, battle, reason)}`);
      print(
        `    ${t('cli.review.better', { course: describeDecision(text, battle, mistake, mistake.better) })}`,
      );
    }
  }
}

function printReview(text: Text, { game }: GameRecord, review: Review): void {
  const { t } = text;
  const { battle, scenario } = game;
  const [french, allied] = pointsOf(game);
  const { resigned } = game.position;
  const result = describeResult(text, resultOf(game), resigned === null ? null : SIDE_NAMES[resigned]);
  print(t('cli.review.heading', { scenario: scenario.id, result, french, allied }));
  for (const note of describeGaps(text, review)) print(note);
  printChances(text, battle, review);

  print(`\n${t('app.review.turning.title')}`);
  if (review.turningPoints.length === 0) print(`  ${t('app.review.turning.none')}`);
  for (const point of review.turningPoints)
    print(`  ${describeOccasion(text, battle, point)}\n    ${describeTurningPoint(text, battle, point)}`);
  printMistakes(text, battle, review);

  print(`\n${t('app.review.split.title')}`);
  printTable(
    splitLinesOf(text, review.split!).map(({ label, lead }) => [`  ${label}`, describeLead(text, lead)]),
  );
  print(`  ${describeVerdict(text, review.split!)}`);
}

export function addReview(program: Command, text: Text): void {
  const { t } = text;
  program
    .command('review')
    .description(t('cli.review.about'))
    .argument('<FILE>', t('cli.review.file'))
    .option('--json', t('cli.json'))
    .addHelpText('after', `\n${t('cli.example', { command: 'quatre-bras review game.json' })}`)
    .action(async (file: string, { json }: { json?: boolean }) => {
      const record = await readSaveFile(text, file);
      if (!isOver(record.game))
        throw faultIn(
          text,
          file,
          t('cli.review.unfinished', {
            turn: Math.max(record.game.position.turn, record.game.scenario.data.firstTurn),
          }),
        );
      const review = reviewWithProgress(text, record);
      const named = text.forArmies(record.game.battle.armies);
      if (json) printJson(jsonOf(named, record, review));
      else printReview(named, record, review);
    });
}
