// Fills a database with copies of a few real games, each stopped at another stage.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Brawler } from '../../src/ai/index.ts';
import type { Side } from '../../src/battle/index.ts';
import { deciders, Random, seedFrom } from '../../src/rules/index.ts';
import { connect } from '../../src/server/data/sqlite.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { hashOf } from '../../src/server/keys.ts';
import { replaceMark } from '../../src/server/mark-file.ts';
import { Table, writeGesture, type Gesture } from '../../src/table/index.ts';
import { battle } from '../../test/online/support/client.ts';
import { Host } from '../../test/online/support/host.ts';

export interface Step {
  readonly side: Side;
  /** As JSON. */
  readonly gesture: string;
}

export interface Stock {
  readonly host: Host;
  /** By original game: what is still to be played in it. */
  readonly rests: readonly (readonly Step[])[];
}

function gesturesOf(phrase: string): [Side, Gesture][] {
  const table = Table.start(battle, battle.scenarios[0], seedFrom(phrase));
  const player = new Brawler(Random.from(phrase));
  const gestures: [Side, Gesture][] = [];
  for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
    const action = player.decide(table.view(side), side);
    gestures.push([side, { kind: 'act', action }]);
    table.act(side, action);
  }
  return gestures;
}

/** Plays games through a server, from just begun to all but `spare` gestures from the end. */
export async function playOriginals(count: number, spare: number): Promise<Stock> {
  const host = new Host({});
  await host.start();
  const rests: Step[][] = [];
  for (let number = 0; number < count; number++) {
    const gestures = gesturesOf((host.phrase = `stock ${number}`));
    const { clients } = await host.match();
    const played = Math.round(((gestures.length - spare) * number) / (count - 1));
    for (const [side, gesture] of gestures.splice(0, played)) {
      await clients[side].play(gesture);
      await clients[1 - side].reach(clients[side].received.revision);
    }
    rests.push(
      gestures.map(([side, gesture]) => ({ side, gesture: JSON.stringify(writeGesture(battle, gesture)) })),
    );
  }
  await host.stop();
  return { host, rests };
}

export function tokenOf(game: number, side: number): string {
  return hashOf(`${game} ${side}`).slice(0, 32);
}

/** A folder with `count` games, the originals among them. Game n, from 0, is a copy of original n modulo their count. */
export function fill({ host, rests }: Stock, folder: string, count: number): void {
  mkdirSync(folder);
  copyFileSync(join(host.folder, DATABASE_FILE), join(folder, DATABASE_FILE));
  const database = connect(join(folder, DATABASE_FILE));
  const copies = ['seats', 'ledgers', 'states', 'entries', 'checkpoints', 'gestures'].map((table) => {
    const columns = (database.pragma(`table_info(${table})`) as { name: string }[])
      .slice(1)
      .map(({ name }) => name);
    return database.prepare(
      `INSERT INTO ${table} SELECT @id, ${columns.join()} FROM ${table} WHERE game = @from`,
    );
  });
  const game = database.prepare(
    'INSERT INTO games SELECT @id, hex(randomblob(16)), battle, scenario, seed, opening, NULL FROM games WHERE id = @from',
  );
  const key = database.prepare(`INSERT INTO keys VALUES (?, 'seat', ?, ?)`);
  database.pragma('journal_mode = MEMORY');
  database.transaction(() => {
    for (let number = 0; number < count; number++) {
      const ids = { id: number + 1, from: (number % rests.length) + 1 };
      if (number >= rests.length) for (const statement of [game, ...copies]) statement.run(ids);
      for (const side of [0, 1]) key.run(hashOf(tokenOf(number, side)), ids.id, side);
    }
  })();
  // A copy would be taken for a restored database, and what is still to be played would meet other dice.
  replaceMark(folder, (mark) => database.prepare('UPDATE folder SET mark = ?').run(mark));
  database.close();
}
