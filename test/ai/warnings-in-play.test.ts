import { expect, test } from 'vitest';
import { Watcher } from '../../scripts/warnings/watch.ts';
import { LEVELS } from '../../src/ai/index.ts';
import { dangerAt } from '../../src/ai/warnings/danger.ts';
import { originsIn, oversightsOf } from '../../src/ai/warnings/oversights.ts';
import type { EnemyMoves, Threat } from '../../src/ai/warnings/threat.ts';
import {
  enemyOf,
  FACINGS,
  readBattle,
  scenarioOf,
  SIDES,
  withEdition,
  type Side,
} from '../../src/battle/index.ts';
import { activate } from '../../src/rules/command/activation.ts';
import {
  apply,
  copyGame,
  deciders,
  decisionOf,
  ORDERED,
  PASS,
  Random,
  sampleGame,
  seedFrom,
  unitsIn,
  type Action,
  type Game,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';
import { newTable } from '../support/games.ts';
import { ScriptedChance } from '../support/scripted-chance.ts';

const recruits = (seed: string) =>
  SIDES.map((side) => LEVELS.recruit(Random.from(`${seed} ${side}`))) as never;

/** Each decision of a game between recruits, before it is played. */
function* decisions(edition: 'first' | 'second', seed: string): Generator<[Table, Side, Action]> {
  const battle = readBattle(withEdition(structuredClone(STANDARD.data), edition));
  const table = Table.start(battle, scenarioOf(battle, 'QB1')!, seedFrom(seed));
  const player = LEVELS.recruit(Random.from(seed));
  for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
    const action = player.decide(table.view(side), side);
    yield [table, side, action];
    table.act(side, action);
  }
}

/** The real game, with the menacing formation drawn next and ordered, after the moves that were told of. */
function carriedOut(real: Game, { formation, when, moves }: EnemyMoves) {
  const game = copyGame(real, Random.from('dice'));
  const { side } = game.battle.formations[formation];
  if (when === 'nextTurn') game.position.turn++;
  game.play.status.fill(ORDERED);
  game.play.played = [formation];
  game.play.stack.length = 0;
  activate(game, formation, 'drawn');
  while (decisionOf(game)!.kind !== 'move') game.play.stack.pop();
  for (const move of moves) expect(apply(game, side, move)).toBeNull();
  return game;
}

/** Makes the attack on each face of the die, with no reaction, and holds all that was said against what comes. */
function holdAgainstEngine(real: Game, threat: Threat) {
  const { units, target, odds, stake } = threat;
  const ready = carriedOut(real, threat);
  const { side } = ready.play.activation!;
  const defenders = unitsIn(ready.position, target);
  // A reinforcement that must still enter would hold up a pass.
  ready.play.stack.pop();
  let won = 0;
  for (let die = 0; die < 10; die++) {
    const chance = new ScriptedChance();
    chance.dice.push(die, ...Array(60).fill(0));
    const game = { ...copyGame(ready, chance), cup: [], events: [] } as Game;
    expect(apply(game, side, { type: 'shock', units, target })).toBeNull();
    while (!game.events!.some(({ type }) => type === 'shock'))
      expect(apply(game, enemyOf(side), PASS)).toBeNull();
    const shock = game.events!.find((event) => event.type === 'shock')!;
    expect(shock).toMatchObject({
      roll: die,
      attack: odds.attack,
      defence: odds.defence,
      modifiers: odds.modifiers,
    });
    if (shock.result === 'defeat' || shock.result === 'repulse') continue;
    won++;
    const lost = game.events!.flatMap((event) =>
      event.type === 'eliminated' && defenders.includes(event.unit) ? event.cause : [],
    );
    if (shock.result === 'success' && !shock.others)
      expect(lost.includes('noRecoil')).toBe(stake === 'trapped');
    expect(lost.includes('overrun')).toBe(stake === 'guns');
  }
  expect(won / 10).toBe(threat.wins);
}

test.each(['first', 'second'] as const)(
  'each danger is an attack that the engine allows, at the odds told (%s edition)',
  (edition) => {
    const met = new Set<string>();
    for (const seed of ['one', 'two'])
      for (const [table, side, action] of decisions(edition, seed)) {
        if (action.type !== 'move') continue;
        const danger = dangerAt(table.view(side), { ...action, facings: [] });
        if (!danger) continue;
        const game = copyGame(table.record.game);
        apply(game, side, action);
        holdAgainstEngine(game, danger.threat);
        const { aspect, stake, charge, when } = danger.threat;
        for (const kind of [aspect, stake, when, charge ? 'charge' : 'shock']) met.add(kind);
      }
    expect([...met]).toEqual(
      expect.arrayContaining(['rear', 'frontAndRear', 'charge', 'shock', 'hemmed', 'thisTurn', 'nextTurn']),
    );
  },
);

test('each oversight could really be punished, and really be mended', () => {
  const met = new Set<string>();
  for (const seed of ['one', 'two'])
    for (const [table, side, action] of decisions('second', seed)) {
      if (action.type !== 'pass' && action.type !== 'shock') continue;
      const view = table.view(null);
      const origins = table.undoer === side ? originsIn(view, table.events(null)) : undefined;
      for (const oversight of oversightsOf(view, origins)) {
        const { move, undoes } = oversight.remedy;
        met.add(undoes ? 'by undo' : 'at once');
        if (oversight.kind !== 'objective') holdAgainstEngine(table.record.game, oversight.enemy);
        else
          expect(
            unitsIn(carriedOut(table.record.game, oversight.enemy).position, oversight.hex),
          ).toHaveLength(1);

        const { record } = table;
        const again = Table.resume({
          ...record,
          entries: [...record.entries],
          checkpoints: [...record.checkpoints],
          game: copyGame(record.game),
        });
        const isMended = () => apply(copyGame(again.record.game), side, move) === null;
        if (decisionOf(view)!.kind === 'move') expect(isMended()).toBe(!undoes);
        else if (!undoes) continue;
        while (!isMended()) expect(again.undo(side)).toBe(true);
      }
    }
  expect(met.size).toBe(2);
});

test('no warning changes with the secrets of either side, the cup or the dice', () => {
  const random = Random.from('other worlds');
  const plain = (found: unknown) => JSON.stringify(found);
  let [warned, differing] = [0, 0];
  for (const [table, , action] of decisions('second', 'secrets')) {
    const { game } = table.record;
    if (action.type !== 'move' && action.type !== 'pass') continue;
    const warn = (s: Game | ReturnType<Table['view']>) =>
      action.type === 'move' ? dangerAt(s, { ...action, facings: FACINGS }) : (oversightsOf(s).at(0) ?? null);
    const other = sampleGame(table.view(null), random);
    const told = plain(warn(table.view(null)));
    expect([plain(warn(game)), plain(warn(other))]).toEqual([told, told]);
    if (told === 'null') continue;
    warned++;
    if (plain([game.secrets, game.cup]) !== plain([other.secrets, other.cup])) differing++;
  }
  expect(differing).toBeGreaterThan(Math.max(20, warned / 2));
});

test('warnings are rare, and the enemy attacks far more often after one', () => {
  const counts: Record<string, number> = {};
  for (const seed of ['one', 'two', 'three']) {
    const watcher = new Watcher(newTable(seed));
    watcher.play(recruits(seed));
    for (const [name, count] of Object.entries(watcher.counts)) counts[name] = (counts[name] ?? 0) + count;
  }
  expect(counts['activations stopped'] / counts.activations).toBeLessThan(0.1);
  expect(counts.danger / counts.moves).toBeLessThan(0.3);
  expect(counts['danger came'] / counts.danger).toBeGreaterThan(
    (1.5 * counts['quiet move came']) / counts['quiet move'],
  );
});
