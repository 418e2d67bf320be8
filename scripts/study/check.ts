// Holds QB1 against what happened in 1815.
import { scenarioOf, type Battle, type Side } from '../../src/battle/index.ts';
import type { FigureStyle } from '../../src/lab/figures.ts';
import { estimated, marginOf } from '../../src/lab/index.ts';
import { INCIDENTS } from '../../src/lab/incidents.ts';
import type { Snapshot } from '../../src/lab/observation.ts';
import { meanOf, Ratio, shareOf } from '../../src/lab/statistics.ts';
import { gamesOf, text, type StudiedGame, type StudyOptions, type StudyRows } from './games.ts';

const [WHOLE, TENTHS] = [{ percent: true, digits: 0 }, { percent: true }];

export async function* check(options: StudyOptions, battle: Battle): StudyRows {
  const scenario = scenarioOf(battle, options.scenario)!;
  const games = await gamesOf(options, battle, scenario.id);
  const after = ({ snapshots }: StudiedGame, turn: number): Snapshot =>
    snapshots[turn - scenario.data.firstTurn + 1];
  const holder = (game: StudiedGame, turn: number, hex: string): Side | null =>
    after(game, turn).holders[battle.data.map.places.findIndex((place) => place.hex === hex)];
  const share = (holds: (game: StudiedGame) => boolean): string =>
    estimated(text, shareOf(games.filter(holds).length, games.length), WHOLE);
  const mean = (value: (game: StudiedGame) => number, style?: FigureStyle): string =>
    estimated(text, meanOf(games.map(value)), style);
  const frontal = (kind: 'shocks' | 'shocksOnLine'): string => {
    const ratio = new Ratio();
    for (const game of games) ratio.add(game[kind].inFront, game[kind].all);
    return ratio.estimate ? estimated(text, ratio.estimate, WHOLE) : '—';
  };
  const gained = (from: number, to: number): string =>
    mean((game) => 100 * (after(game, to).ground - after(game, from).ground), { signed: true });

  yield ['French wins', share(({ summary }) => summary.winner === 'french')];
  yield ['Draws', share(({ summary }) => summary.winner === 'draw')];
  yield ['Allied wins', share(({ summary }) => summary.winner === 'allied')];
  yield ['Mean French lead', mean(({ summary }) => marginOf(summary), { signed: true })];
  yield ['Gémioncourt French after turn 5', share((game) => holder(game, 5, '1511') === 0)];
  yield ['Crossroads Allied at the end', share((game) => holder(game, 9, '0912') === 1)];
  yield ['French strength eliminated', mean((game) => after(game, 9).losses[0], TENTHS)];
  yield ['Allied strength eliminated', mean((game) => after(game, 9).losses[1], TENTHS)];
  for (const incident of INCIDENTS)
    yield [text.t(`report.incidents.${incident}`), mean(({ incidents }) => incidents[incident])];
  yield ['Charges less cavalry shocks', mean(({ incidents }) => incidents.charges - incidents.cavalryShocks)];
  yield ['Frontal shocks on guarded flanks', frontal('shocksOnLine')];
  yield ['Frontal shocks, of all', frontal('shocks')];
  yield ['Shocks a game on guarded flanks', mean(({ shocksOnLine }) => shocksOnLine.all)];
  yield ['Shocks a game', mean(({ shocks }) => shocks.all)];
  const together = new Ratio();
  for (const { snapshots } of games) {
    const sum = (part: 'together' | 'all'): number =>
      snapshots.slice(-4).reduce((count, { battalions }) => count + battalions[part], 0);
    together.add(sum('together'), sum('all'));
  }
  yield ['Battalions with their formation, last four turns', estimated(text, together.estimate!, TENTHS)];
  yield ['Crossroads taken by a plain move', mean(({ walkIns }) => walkIns[0], { digits: 2 })];
  for (const [side, name] of ['French', 'Allied'].entries()) {
    const courses = games.map(({ openings }) => openings[side]);
    const counts = [...new Set(courses)]
      .sort()
      .map((course) => `${course} ${courses.filter((other) => other === course).length}`);
    yield [`${name} opening plans`, counts.join(', ')];
  }
  yield ['French ground, start to turn 6', gained(scenario.data.firstTurn - 1, 6)];
  yield ['French ground, turn 6 to turn 9', gained(6, 9)];
  for (let turn = scenario.data.firstTurn; turn <= scenario.data.lastTurn; turn++)
    yield [`French ground, in turn ${turn}`, gained(turn - 1, turn)];
}
