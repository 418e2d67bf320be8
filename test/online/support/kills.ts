import { deepStrictEqual, ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { RandomPlayer } from '../../../src/ai/index.ts';
import { readSave, verifyRecord } from '../../../src/record/index.ts';
import { deciders, isOver, Random } from '../../../src/rules/index.ts';
import type { Gesture } from '../../../src/table/index.ts';
import { gameLeftToDeputies } from './away.ts';
import { ask, battle, Client } from './client.ts';
import { addressOf, newGame, serve } from './farm.ts';

export interface Tally {
  kills: number;
  games: number;
  acknowledged: number;
  /** Gestures with no answer when the server died: those that it had committed, and those that it had not. */
  committedUnanswered: number;
  lostUnanswered: number;
  /** In a game that both seats have left to their deputies. */
  byDeputies: number;
}

/** Two random players who remember what the server has acknowledged. */
class Match {
  private readonly number: number;
  private readonly tokens: string[];
  private readonly tally: Tally;
  private readonly random: Random;
  private clients: Client[] = [];
  private acknowledged = 0;
  private unanswered: { side: number; message: unknown } | null = null;

  constructor(number: number, tokens: string[], tally: Tally) {
    this.number = number;
    this.tokens = tokens;
    this.tally = tally;
    this.random = Random.from(`kills ${number}`);
  }

  get isOver() {
    return isOver(this.clients[0].received.view);
  }

  /** Opens the game from nothing, holds it to what was acknowledged, and sends again what was not. */
  async reopen(url: string) {
    const before = this.clients;
    this.clients = await Promise.all(
      this.tokens.map((token) => Client.enter(url, token, undefined, addressOf(this.number))),
    );
    const { revision } = this.clients[0].received;
    const ahead = revision - this.acknowledged;
    ok(ahead === 0 || (ahead === 1 && this.unanswered), `Game ${this.number} is ${ahead} gestures ahead`);
    before.forEach(({ received }, side) => {
      const now = this.clients[side].received;
      deepStrictEqual(now.entries.slice(0, received.settled), received.entries.slice(0, received.settled));
      if (received.revision === revision)
        deepStrictEqual(
          [now.entries, now.view.position, now.seat],
          [received.entries, received.view.position, received.seat],
        );
    });
    if (!this.unanswered) return;
    this.tally[ahead > 0 ? 'committedUnanswered' : 'lostUnanswered']++;
    const expected = this.acknowledged + 1;
    await this.submit(this.unanswered.side, this.unanswered.message);
    await this.clients[0].sync();
    deepStrictEqual(this.clients[0].received.revision, expected);
  }

  /** As fast as it can, until the game ends or the server dies. */
  async play() {
    const player = new RandomPlayer(this.random);
    try {
      while (!this.isOver) {
        const undoer = this.clients.findIndex(({ seat }) => seat.mayUndo);
        const undoing = undoer >= 0 && this.random.below(10) === 0;
        const side = undoing ? undoer : this.random.pick(deciders(this.clients[0].received.view));
        const { view } = this.clients[side].received;
        const gesture: Gesture = undoing
          ? { kind: 'undo' }
          : { kind: 'act', action: player.decide(view, view.side!) };
        await this.submit(side, this.clients[side].messageFor(gesture));
      }
    } catch (error) {
      if ((error as Error).message !== 'closed') throw error;
    }
  }

  /** Ends the game if need be, and checks every die of its save. */
  async audit(url: string) {
    if (!this.isOver)
      await this.submit(0, this.clients[0].messageFor({ kind: 'act', action: { type: 'resign' } }));
    const record = readSave(await ask(url, 'save', { key: this.tokens[0] }, addressOf(this.number)), battle);
    deepStrictEqual(
      [verifyRecord(record), record.entries.length],
      [null, this.clients[0].received.entries.length],
    );
  }

  private async submit(side: number, message: unknown) {
    const client = this.clients[side];
    this.unanswered = { side, message };
    client.frames.length = 0;
    client.send(message);
    const answer = await client.next('accepted', 'refused');
    ok(answer.type === 'accepted', JSON.stringify(answer));
    this.unanswered = null;
    this.acknowledged = answer.revision;
    this.tally.acknowledged++;
    await Promise.all(this.clients.map((each) => each.reach(answer.revision)));
  }
}

/** They must go on by themselves after the last kill, in a game that verifies. Returns their gestures. */
async function auditDeputies(url: string, token: string) {
  const client = await Client.enter(url, token, undefined, addressOf(0));
  if (!isOver(client.received.view)) {
    await client.reach(client.received.revision + 1);
    await client.play({ kind: 'act', action: { type: 'resign' } });
  }
  const record = readSave(await ask(url, 'save', { key: token }, addressOf(0)), battle);
  deepStrictEqual(verifyRecord(record), null);
  return record.entries.filter(({ events }) => events[0]?.type === 'inAbsence').length;
}

/** Kills a server under load so many times. Throws if anything acknowledged is lost, or any game fails to open. */
export async function killRepeatedly(
  main: string,
  folder: string,
  kills: number,
  atOnce: number,
): Promise<Tally> {
  const tally = {
    kills,
    games: 0,
    acknowledged: 0,
    committedUnanswered: 0,
    lostUnanswered: 0,
    byDeputies: 0,
  };
  const random = Random.from('kills');
  const matches: Match[] = [];
  let left: string[] | undefined;
  for (let round = 0; ; round++) {
    const server = await serve(main, folder, ['--limit', 'messagesPerSecond=100000']);
    try {
      await Promise.all(matches.map((match) => match.reopen(server.url)));
      left ??= await gameLeftToDeputies(server.url, addressOf(0));
      if (round === kills) {
        tally.byDeputies = await auditDeputies(server.url, left[0]);
        for (const match of matches) await match.audit(server.url);
        return tally;
      }
      while (matches.filter(({ isOver }) => !isOver).length < atOnce) {
        const match = new Match(tally.games, await newGame(server.url, tally.games++), tally);
        await match.reopen(server.url);
        matches.push(match);
      }
      const killing = sleep(200 + random.below(1300)).then(() => server.stop('SIGKILL'));
      await Promise.all([killing, ...matches.map((match) => match.play())]);
    } finally {
      await server.stop('SIGKILL');
    }
  }
}
