import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Battle } from '../battle/index.ts';
import { isOver, seedFrom } from '../rules/index.ts';
import type { Text } from '../text/index.ts';
import { faultIn, readSaveFile } from './files.ts';
import { readOff, type Job, type Played } from './job.ts';

export function saveName({ match: { scenario, french, allied, effort, plans = {} }, seed }: Job): string {
  const planned = Object.keys(plans)
    .sort()
    .map((id) => `+${id}=${plans[id].join() || 'never'}`);
  const players = `${french}-${allied}${effort === 1 ? '' : `@${effort}`}${planned.join('')}`;
  return `${scenario}-${players}-${encodeURIComponent(seed).replaceAll('*', '%2A')}.json`;
}

/** A job's game from its save in the folder; null if it has none. A save of another game is refused, not replaced. */
export async function keptGame(text: Text, folder: string, battle: Battle, job: Job): Promise<Played | null> {
  const file = join(folder, saveName(job));
  if (!existsSync(file)) return null;
  const record = await readSaveFile(text, file);
  const { game } = record;
  const isSame =
    record.seed === seedFrom(job.seed) &&
    game.scenario.id === job.match.scenario &&
    isDeepStrictEqual(game.battle.data, battle.data);
  if (!isSame || !isOver(game)) throw faultIn(text, file, text.t('cli.simulate.otherGame'));
  return readOff(record, job);
}
