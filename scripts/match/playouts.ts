// Times the search's playout beside that of commit 12cc162, in turns: from the end of a movement step, through its
// attacks and rallies, to the next marker. Both start from the same positions, with ten samples of the dice for each.
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { networksOf } from '../../src/ai/evaluation/networks.ts';
import { playAttacks } from '../../src/ai/search/playout.ts';
import { ATTACKED, type Game } from '../../src/rules/index.ts';
import { buildCommit, loadEngine, PRESENT } from './engines.ts';

const YARDSTICK = '12cc162';
const [GAMES, SAMPLES, WARM_UP, ROUNDS] = [4, 10, 3, 9];

const former = await loadEngine(buildCommit(YARDSTICK));
const engines = [PRESENT, former];
const battles = engines.map(({ battle }) => battle.standardBattle());

/** In both engines: each end of a movement step that leaves an attack open, in a few games between captains. */
function positionsOf(seed: string): Game[][] {
  const games = engines.map(({ rules }, index) =>
    rules.newGame(battles[index], battles[index].scenarios[0], rules.Random.from(seed)),
  );
  const { rules, ai } = PRESENT;
  const [game] = games;
  const players = [0, 1].map((side) => ai.LEVELS.captain(rules.Random.from(`${side} ${seed}`)));
  const found: Game[][] = [];
  while (!rules.isOver(game)) {
    const [side] = rules.deciders(game);
    const action = players[side].decide(rules.viewOf(game, side), side);
    if (
      action.type === 'pass' &&
      rules.decisionOf(game)!.kind === 'move' &&
      rules.shockOptions(game).length > 0
    )
      found.push(engines.map((engine, index) => engine.rules.copyGame(games[index])));
    engines.forEach((engine, index) => engine.rules.applyLegal(games[index], side, action));
  }
  return found;
}

const positions = Array.from({ length: GAMES }, (_, game) => positionsOf(`playouts ${game}`)).flat();
const evaluation = new Evaluation(positions[0][0], networksOf());
// The search has weighed a position before it plays it out, so it knows the attacks.
const foreseen = positions.map(([start]) => {
  evaluation.margin(start, start.play.activation!.side, 'toAttack');
  return evaluation.attacks;
});
const scripts = former.ai.LEVELS.recruit(former.rules.Random.from('scripts'));

const playouts: ((game: Game, position: number) => void)[] = [
  (game, position) => playAttacks(game, game.play.activation!.side, foreseen[position]),
  (game) => {
    const { applyLegal, deciders, PASS } = former.rules;
    const { activation } = game.play;
    applyLegal(game, activation!.side, PASS);
    while (game.play.activation === activation) {
      const [side] = deciders(game);
      applyLegal(game, side, scripts.decide(game as never, side));
    }
  },
];

const times: number[][] = [[], []];
const attackers = [0, 0];
for (let round = -WARM_UP; round < ROUNDS; round++) {
  engines.forEach(({ rules }, index) => {
    const dice = rules.Random.from('dice');
    const start = performance.now();
    attackers[index] = 0;
    positions.forEach((pair, position) => {
      for (let sample = 0; sample < SAMPLES; sample++) {
        const game = rules.copyGame(pair[index], dice);
        const { marks } = game.play.activation!;
        playouts[index](game, position);
        for (const marked of marks) if (marked & ATTACKED) attackers[index]++;
      }
    });
    if (round >= 0) times[index].push((1000 * (performance.now() - start)) / (SAMPLES * positions.length));
  });
}
const [own, theirs] = times.map((each) => each.toSorted((a, b) => a - b)[ROUNDS >> 1]);
const [ours, formers] = attackers.map((count) => (count / (SAMPLES * positions.length)).toFixed(2));
console.log(`${positions.length} positions. A playout takes ${own.toFixed(0)} µs, against ${theirs.toFixed(0)} µs: ${(theirs / own).toFixed(2)} times as fast.
Units that attack in one: ${ours}, against ${formers}.`);
