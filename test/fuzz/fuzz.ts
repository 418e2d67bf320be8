import assert from 'node:assert/strict';
import { Brawler, RandomPlayer } from '../../src/ai/index.ts';
import type { Battle, Scenario } from '../../src/battle/index.ts';
import { historyOf } from '../../src/record/index.ts';
import { deciders, isOver, isSpecial, PASS, Random, seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import type { Coverage } from './coverage.ts';
import { checkCounters, Witness } from './invariants.ts';
import { probeReach } from './marches.ts';
import {
  assertSame,
  dataOf,
  probeFolding,
  probeOptions,
  probeSampling,
  probeSecrecy,
  probeUndo,
  Saver,
} from './probes.ts';
import { Umpire } from './umpire.ts';
import { checkZones } from './zones.ts';

/** Four times the longest game seen. */
const MAX_ACTIONS = 8000;
const PROBE_ONE_IN = 100;

/** Plays one seeded game, checking it at every step. A quarter are aimless; in the rest one side or both seek combat. */
export class FuzzGame {
  readonly table: Table;
  probes = 0;
  private readonly random: Random;
  private readonly players: RandomPlayer[];

  constructor(battle: Battle, scenario: Scenario, number: number) {
    const seed = `fuzz ${scenario.id} ${number}`;
    this.table = Table.start(battle, scenario, seedFrom(seed));
    this.random = Random.from(seed);
    this.players = [1, 2].map(
      (bit) => new (number & bit ? Brawler : RandomPlayer)(Random.from(`${seed} ${bit}`)),
    );
  }

  play(coverage: Coverage) {
    const { table, random } = this;
    const { record } = table;
    const witness = new Witness(record.game);
    const { battle, scenario } = record.game;
    const board = { battle, position: witness.position };
    const umpire = new Umpire(board, scenario);
    for (const event of historyOf(record)) umpire.see(event, PASS);
    const saver = new Saver();
    /** The game as last saved and opened, played on beside the original. */
    let twin: Table | null = null;

    while (!isOver(record.game)) {
      const played = record.entries.length;
      assert(played < MAX_ACTIONS, 'the game does not end');
      const side = random.pick(deciders(record.game));
      const action = this.players[side].decide(table.view(side), side);
      coverage.decided(record.game, action);
      const probing = random.below(PROBE_ONE_IN) === 0;
      const special = record.game.play.activation !== null && isSpecial(record.game);
      if (probing || record.game.play.attack) probeOptions(table, side, random);
      if (probing || special) probeSecrecy(table, side, action, random);
      if (probing && action.type === 'move') probeReach(record.game, umpire.ledger!, action.units[0]);
      if (probing) {
        this.probes++;
        if (twin)
          assertSame(dataOf(twin.record.game), dataOf(record.game), 'a reopened game went another way');
        probeFolding(table);
        probeSampling(table, side, action, random);
        twin = saver.reopen(table);
        assert.equal(twin.undoer, table.undoer, 'a reopened game has lost its undo');
        probeUndo(table, side, action);
      } else assert.equal(table.act(side, action), null, JSON.stringify(action));
      if (twin) assert.equal(twin.act(side, action), null, 'a reopened game refused an action');

      for (const entry of record.entries.slice(played)) {
        for (const event of entry.events) {
          umpire.see(event, entry.action);
          coverage.happened(event, board);
          witness.see(record.game, event);
        }
        umpire.checkRallies();
      }
      checkCounters(record.game);
      checkZones(record.game);
    }
    assertSame(witness.position, record.game.position, 'the events do not give the final position');
    if (twin) assertSame(twin.record.entries, record.entries, 'a reopened game has another history');
  }
}
