import { expect } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { SIDE_NAMES } from '../../src/battle/index.ts';
import { pointsOf, Random, winnerOf, type GameEvent } from '../../src/rules/index.ts';
import { english, Mirror, nextView, seeding, tableFor } from './support/mirror.ts';
import { decide, type Gesture } from './support/sparing.ts';
import { browserSuite } from './support/suite.ts';

type Scenario = 'QB1' | 'QB2';

/** What the game must hold: each as an event, and as its line in the log. */
const FEATS: [(event: GameEvent) => boolean, string][] = [
  [(event) => event.type === 'fire', '[data-event=fire]'],
  [(event) => event.type === 'shock', '[data-event=shock]'],
  [(event) => event.type === 'attack' && event.kind === 'charge', '[data-event=attack][data-kind=charge]'],
  [(event) => event.type === 'square' && event.formed, '[data-event=square]'],
  [(event) => event.type === 'step' && event.rallied, '[data-event=step][data-kind=rallied]'],
];

/** The gestures of the first seeded game that holds every feat. */
function rehearse(scenario: Scenario): { phrase: string; gestures: Gesture[] } {
  for (let game = 0; game < 100; game++) {
    const phrase = `whole game ${game}`;
    const table = tableFor(scenario, phrase);
    const player = new Brawler(Random.from(phrase));
    const gestures: Gesture[] = [];
    for (let view = nextView(table); view.side !== null; view = nextView(table)) {
      const gesture = decide(player, view, view.side);
      gestures.push(gesture);
      const refusal =
        gesture === 'endActivation' ? table.endActivation(view.side) : table.act(view.side, gesture);
      expect(refusal).toBeNull();
    }
    if (FEATS.every(([isFeat]) => table.events(null).some(isFeat))) return { phrase, gestures };
  }
  throw new Error('No game holds every feat');
}

const playThrough =
  (scenario: Scenario): Parameters<typeof browserSuite>[1][string] =>
  async (visit) => {
    const { phrase, gestures } = rehearse(scenario);
    const screen = await visit({ prepare: seeding(phrase) });
    await screen.start(scenario);
    const game = new Mirror(screen, tableFor(scenario, phrase));
    for (const gesture of gestures) await game.play(gesture);

    const end = game.table.view(null);
    const winner = winnerOf(end);
    expect(await screen.find('.score-sheet .result').textContent()).toBe(
      english.t(`app.score.result.${winner === null ? 'draw' : SIDE_NAMES[winner]}`),
    );
    expect(await screen.find('[data-item=total] td').allTextContents()).toEqual(pointsOf(end).map(String));
    await game.agreeExactly();

    while (await screen.has('.log details:not([open])'))
      await screen.find('.log details:not([open]) summary').first().click();
    for (const [, line] of FEATS) await screen.find(`.log ${line}`).first().waitFor({ state: 'attached' });
    const rolls = game.table.events(null).flatMap((event) => ('roll' in event ? String(event.roll) : []));
    await expect.poll(() => screen.find('.log .die').allTextContents(), { timeout: 15_000 }).toEqual(rolls);

    await screen.reload();
    await screen.page.waitForSelector('.score-sheet .result');
    await game.agreeExactly();
  };

browserSuite('a whole game', {
  'QB1 is played to the score screen by clicks, with a shot, a shock, a charge, a square and a rally':
    playThrough('QB1'),
  // It would add over a minute to every run.
  ...(process.env.QUATRE_BRAS_LONG && { 'so is QB2': playThrough('QB2') }),
});
