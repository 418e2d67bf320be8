import assert from 'node:assert/strict';
import isEqual from 'fast-deep-equal';
import { FACINGS, SIDES, type Side } from '../../src/battle/index.ts';
import {
  historyOf,
  readSave,
  writeEntry,
  writeHeader,
  writeLatestState,
  writeState,
} from '../../src/record/index.ts';
import {
  applyLegal,
  copyGame,
  foldEvent,
  forcedAction,
  isSeenBy,
  legalActions,
  PASS,
  refusalOf,
  sampleGame,
  startingPosition,
  viewOf,
  type Action,
  type Game,
  type GameEvent,
  type Random,
  type Situation,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { checkCounters } from './invariants.ts';

/** All of a game or view that is not its battle. */
export function dataOf({ position, play, secrets, cup, chance }: Situation & Partial<Game>) {
  return { position, play, secrets, cup, chance };
}

/** `assert.deepEqual` explains a difference, but is slow to find that there is none. */
export function assertSame(actual: unknown, expected: unknown, message: string) {
  if (!isEqual(actual, expected)) assert.deepEqual(actual, expected, message);
}

/** Of the thousands of moves on offer, one in so many is put to the engine. */
const MOVE_STRIDE = 97;

/** Every option that a side's view offers is accepted by the game, and an action that is not on offer is not. */
export function probeOptions(table: Table, side: Side, random: Random) {
  const { game } = table.record;
  const options = [];
  // The ways to give orders run to tens of thousands.
  for (const action of legalActions(table.view(side), side))
    if (options.push(action) > 300 && action.type === 'orders') break;
  assert(options.length > 0, 'a prompt has no answer');
  const offset = random.below(MOVE_STRIDE);
  options.forEach((action, i) => {
    const bulk = action.type === 'move' || action.type === 'orders' || action.type === 'commander';
    if (!bulk || i % MOVE_STRIDE === offset)
      assert.equal(refusalOf(game, side, action), null, JSON.stringify(action));
  });

  const model = random.pick(options);
  if (!('to' in model && 'units' in model)) return;
  const to = random.pick(game.battle.grid.within(model.to, 2));
  const stray = { ...model, to, facing: random.pick(FACINGS) };
  const isStray = (action: Action) =>
    'to' in action && action.to === to && JSON.stringify(action) === JSON.stringify(stray);
  assert.equal(refusalOf(game, side, stray) === null, options.some(isStray), JSON.stringify(stray));
}

export function probeFolding({ record }: Table) {
  const { battle, scenario, position } = record.game;
  const folded = startingPosition(battle, scenario);
  for (const event of historyOf(record)) foldEvent(battle, scenario, folded, event);
  assertSame(folded, position, 'the events do not give the position');
}

/** A game sampled from a view has that view, and takes the side's action. */
export function probeSampling(table: Table, actor: Side, action: Action, random: Random) {
  for (const side of [...SIDES, null]) {
    const view = table.view(side);
    const sample = sampleGame(view, random);
    assertSame(dataOf(viewOf(sample, side)), dataOf(view), 'a sample has another view');
    const { cup, play } = table.record.game;
    // If the marker picked was the turn's only one, a view cannot yet know that no special one was added.
    if (cup.length > 0 || play.played.length !== 1)
      assert.equal(sample.cup.length > 0, cup.length > 0, 'a sample has an impossible cup');
    if (side !== actor) continue;
    assert.equal(refusalOf(sample, actor, action), null);
    applyLegal(sample, actor, action);
    checkCounters(sample);
  }
}

/** The events that tell a secret, by the rules. */
const TELLING: readonly GameEvent['type'][] = ['status', 'marker', 'revealed'];

/** Within an activation, other sealed orders give the same prompts and events, until a rule shows the difference. */
export function probeSecrecy(table: Table, side: Side, action: Action, random: Random) {
  const { game } = table.record;
  if (!game.play.activation) return;
  const games = [copyGame(game), copyGame(sampleGame(table.view(null), random), game.chance.copy())];
  const [prompt, otherPrompt] = games.map((each) => [forcedAction(each, side), refusalOf(each, side, PASS)]);
  assertSame(otherPrompt, prompt, 'a prompt depends on a secret');

  const [seen, otherSeen] = games.map((each) => {
    if (refusalOf(each, side, action)) return 'refused';
    each.events = [];
    applyLegal(each, side, action);
    const events = each.events.filter((event) => isSeenBy(event, null));
    const told = events.findIndex(({ type }) => TELLING.includes(type));
    if (told < 0) return [events, dataOf(viewOf(each, null))];
    return events[told].type === 'status' && told === 0 ? 'shown' : events.slice(0, told);
  });
  // An action that only one status allows must show that status.
  assertSame(
    otherSeen === 'refused' ? 'shown' : otherSeen,
    seen,
    'what follows an action depends on a secret',
  );
}

/** Plays the action; if it can be undone, undo must restore exactly, and it is played again. */
export function probeUndo(table: Table, side: Side, action: Action) {
  const { record } = table;
  const before = copyGame(record.game);
  const lengths = () => [record.entries.length, record.checkpoints.length];
  const counted = lengths();
  assert.equal(table.act(side, action), null);
  if (table.undoer === null) return;
  assertSame(record.game.chance, before.chance, 'undo is open past a roll or a draw');
  assert(table.undo(side));
  assertSame([dataOf(record.game), lengths()], [dataOf(before), counted], 'undo did not restore the game');
  assert.equal(table.act(side, action), null);
}

/** Saves a game again and again, writing only what is new, as the app's storage does. */
export class Saver {
  private readonly parts = new WeakMap<object, unknown>();

  /** The game as it opens from a whole save, every part of which has been through JSON. */
  reopen({ record }: Table) {
    const { battle } = record.game;
    const stored = (value: unknown) => JSON.parse(JSON.stringify(value));
    const once = (part: object, write: () => unknown) =>
      this.parts.get(part) ?? this.parts.set(part, stored(write())).get(part);
    const save = {
      ...(once(record, () => writeHeader(record)) as object),
      entries: record.entries.map((entry) => once(entry, () => writeEntry(battle, entry))),
      checkpoints: record.checkpoints.map((checkpoint) => once(checkpoint, () => writeState(checkpoint))),
      state: stored(writeLatestState(record)),
    };
    const opened = readSave(save, battle);
    assertSame(dataOf(opened.game), dataOf(record.game), 'a save opens as another game');
    return Table.resume(opened);
  }
}
