import * as z from 'zod';
import { readSave, SaveError, writeHeader, writeSave } from '../../../record/index.ts';
import { readSeating, Table, writeExtras, type Seating } from '../../../table/index.ts';
import type { Text } from '../../../text/index.ts';
import { describeTime } from '../../kit/dates.ts';
import { importOf, lineageSchema } from '../games/lineage.ts';
import { summarise, type Summary } from '../games/summary.ts';
import type { FileWriter } from './file.ts';
import type { ItemReport, ItemOutcome, Stores } from './report.ts';

const gameSchema = z.object({
  savedAt: z.int().min(0).max(8.64e15),
  settled: z.int().min(0),
  source: lineageSchema,
  save: z.looseObject({}),
});

function nameOf(text: Text, { name, battle, scenario, turn, hour, savedAt }: Summary): string {
  const { t } = text;
  const saved = describeTime(text, savedAt);
  return [name ?? [], battle ?? [], scenario, t('app.turn', { turn, hour: t('terms.hour', { hour }) }), saved]
    .flat()
    .join(' · ');
}

/** Two games with one `origin` are the same game. One is further on if its `actions` begin with the other's. */
function fingerprintOf({ table: { record }, seats }: Seating): { origin: string; actions: string } {
  const { seed, branches, scenario, battleChecksum } = writeHeader(record);
  return {
    origin: JSON.stringify([seed, branches, scenario, battleChecksum, seats.french, seats.allied]),
    // With its keys in order, since an action that is played and one that is read may list them differently.
    actions: record.entries
      .map(({ side, action }) => `${side}${JSON.stringify(Object.entries(action).sort())}`)
      .join(''),
  };
}

export async function exportGames(
  { gameStore }: Stores,
  text: Text,
  file: FileWriter,
): Promise<ItemReport[]> {
  const lines: ItemReport[] = [];
  for (const [index, { id, summary }] of (await gameStore.list()).games.entries()) {
    const name = summary ? nameOf(text, summary) : `#${index + 1}`;
    let outcome: ItemOutcome;
    try {
      const game = await gameStore.open(id);
      // Another tab has just deleted it.
      if (!game) continue;
      const { table, seats, source } = game;
      const save = { ...writeSave(table.record), seats, ...writeExtras(game) };
      const item = { savedAt: summary?.savedAt ?? Date.now(), settled: table.settled, source, save };
      outcome = file.add('games', item) ? 'exported' : 'noRoom';
    } catch (error) {
      outcome = faultIn(error);
    }
    lines.push({ kind: 'game', name, outcome });
  }
  return lines;
}

function faultIn(error: unknown): ItemOutcome {
  return error instanceof SaveError && error.fault === 'newer' ? 'newer' : 'damaged';
}

interface LocalGame {
  readonly id: string;
  readonly name: string | undefined;
  readonly actions: string;
}

/** This browser's games, by origin. */
async function gamesIn({ gameStore }: Stores): Promise<Map<string, LocalGame[]>> {
  const games = new Map<string, LocalGame[]>();
  for (const { id } of (await gameStore.list()).games) {
    const game = await gameStore.open(id).catch(() => null);
    if (!game) continue;
    const { origin, actions } = fingerprintOf(game);
    games.set(origin, [...(games.get(origin) ?? []), { id, name: game.name, actions }]);
  }
  return games;
}

function compare(actions: string, here: readonly string[]): ItemOutcome {
  if (here.length === 0) return 'added';
  if (here.includes(actions)) return 'same';
  if (here.some((other) => other.startsWith(actions))) return 'furtherHere';
  return here.some((other) => actions.startsWith(other)) ? 'furtherThere' : 'diverged';
}

/** A game with any action that is not here comes in as a game of its own. */
export async function importGames(
  stores: Stores,
  text: Text,
  items: readonly unknown[],
  file: File,
): Promise<ItemReport[]> {
  const { gameStore, standard } = stores;
  const games = await gamesIn(stores);
  const { blocked } = await gameStore.list();
  const bringIn = async (item: unknown): Promise<Omit<ItemReport, 'kind'>> => {
    const { savedAt, settled, source = importOf(file), save } = gameSchema.parse(item);
    const game = readSeating(Table.resume(readSave(save, standard)), save);
    game.table.restoreSettled(settled);
    const name = nameOf(text, { ...summarise(game, 0), savedAt });
    const { origin, actions } = fingerprintOf(game);
    const here = games.get(origin) ?? [];
    const outcome = compare(
      actions,
      here.map((other) => other.actions),
    );
    // Even if the game is not imported, its name goes to the same game here, if that has none.
    const twins = here.filter((other) => other.actions.startsWith(actions));
    if (game.name && twins.length === 1 && !twins[0].name)
      await gameStore.rename(twins[0].id, game.name).catch(() => undefined);
    if (outcome === 'same' || outcome === 'furtherHere') return { name, outcome };
    const added = await gameStore.add(game.table, game.seats, { ...game, source, savedAt });
    // With storage blocked, the game stays in memory, so that it can still be played.
    if (blocked) return { name, outcome: 'forNow' };
    await added.written();
    if (added.status === 'saved') return { name, outcome };
    // Left in the list, it would pass for imported until the page closed.
    await gameStore.remove(added.id).catch(() => undefined);
    return { name, outcome: 'unstored' };
  };

  const lines: ItemReport[] = [];
  for (const [index, item] of items.entries()) {
    const line = await bringIn(item).catch((error: unknown) => ({
      name: `#${index + 1}`,
      outcome: faultIn(error),
    }));
    lines.push({ kind: 'game', ...line });
  }
  return lines;
}
