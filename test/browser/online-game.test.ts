import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { SIDE_NAMES, type Battle, type Side } from '../../src/battle/index.ts';
import { openSave, seedHashOf, verifyRecord } from '../../src/record/index.ts';
import { deciders, decisionOf, Random, seedFrom, winnerOf } from '../../src/rules/index.ts';
import { perform, Table } from '../../src/table/index.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import type { Host } from '../online/support/host.ts';
import { battle as standard, english, saveOf } from './support/mirror.ts';
import { connected, follow, onlineSuite, Pair } from './support/online.ts';
import { decide, type Gesture } from './support/sparing.ts';
import type { Visit } from './support/suite.ts';

const isCharged = (table: Table) => ['square', 'counterCharge'].includes(decisionOf(table.record.game)!.kind);

/** The shortest of some seeded games in which a charge is met. */
function rehearse(battle: Battle) {
  const games = Array.from({ length: 12 }, (_, number) => {
    const phrase = `online ${number}`;
    const table = Table.start(battle, battle.scenarios[0], seedFrom(phrase));
    const player = new Brawler(Random.from(phrase));
    const gestures: [Side, Gesture][] = [];
    let charged = false;
    for (
      let side;
      (side = deciders(table.record.game).at(table.record.game.position.turn % 2 ? 0 : -1)) !== undefined;
    ) {
      charged ||= isCharged(table);
      const gesture = decide(player, table.view(side), side);
      gestures.push([side, gesture]);
      perform(
        table,
        side,
        gesture === 'endActivation' ? { kind: gesture } : { kind: 'act', action: gesture },
      );
    }
    return { phrase, gestures, charged };
  });
  return games.filter(({ charged }) => charged).sort((a, b) => a.gestures.length - b.gestures.length)[0];
}

/** The defender reloads; then the server stops, he answers all the same, and it comes back. */
async function interrupt(pair: Pair, host: Host, side: Side, gesture: Gesture) {
  const defender = pair.screens[side];
  const prompt = await defender.text('.prompt');
  await defender.page.reload();
  await connected(defender);
  expect(await defender.text('.prompt')).toBe(prompt);
  await host.stop();
  for (const { page } of pair.screens) await page.waitForSelector('[data-connection=dropped]');
  const answering = pair.play(side, gesture);
  await expect
    .poll(() => defender.text('[data-notice=dropped]'), { timeout: 30_000 })
    .toContain('will be sent');
  await host.start();
  await answering;
}

const playThrough = (battle: Battle) => async (visit: Visit, host: Host) => {
  const { phrase, gestures } = rehearse(battle);
  host.phrase = phrase;
  const { token } = await host.ask('create', {
    name: 'Ney',
    side: 'french',
    scenario: battle.scenarios[0].id,
    battle: battle.data,
  });
  const french = await connected(await follow(await visit(), `${host.url}#seat-${token}`));
  const allied = await follow(await visit(), await french.find('[data-link=invitation]').inputValue());
  const hash = await allied.text('.digits');
  expect(await allied.text('.battle-changes')).toContain(
    battle === standard ? 'unchanged' : 'None of them is from the printed game',
  );
  await allied.find('[name=name]').fill('Wellington');
  // The server takes the seat, but its answer is lost.
  await allied.page.route('**/api/join', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await allied.find('[data-control=join]').click();
  expect(await allied.text('[role=alert]')).toContain('cannot be reached');
  await allied.page.reload();
  await connected(allied);

  const pair = new Pair([french, allied], Table.start(battle, battle.scenarios[0], seedFrom(phrase)));
  let interrupted = false;
  for (const [side, gesture] of gestures) {
    if (interrupted || !isCharged(pair.table)) await pair.play(side, gesture);
    else {
      await interrupt(pair, host, side, gesture);
      interrupted = true;
    }
  }
  expect(interrupted).toBe(true);

  const winner = winnerOf(pair.table.record.game);
  for (const screen of pair.screens) {
    expect(await screen.find('.score-sheet .result').textContent()).toBe(
      english.t(`app.score.result.${winner === null ? 'draw' : SIDE_NAMES[winner]}`),
    );
    expect(seedHashOf(await screen.text('[data-digits=seed]'))).toBe(hash);
  }
  const [download] = await Promise.all([
    allied.page.waitForEvent('download'),
    allied.find('[data-control=download]').click(),
  ]);
  const save = await readFile(await download.path(), 'utf8');
  expect(save === saveOf(pair.table)).toBe(true);
  expect(verifyRecord(openSave(save))).toBeNull();
};

onlineSuite('two browsers play a game through, with a reload and a restart of the server in a reaction', {
  'of the tutorial’s battle': playThrough(readLesson().battle),
  // It would add minutes to every run.
  ...(process.env.QUATRE_BRAS_LONG && { 'of QB1': playThrough(standard) }),
});
