// After a restore, a game's seed would repeat dice that its players have seen. So each unfinished game takes a new
// seed, whose hash is shown before any die comes from it. In the game's save, that is a branch.
import { seedHashOf, withChecksum, type Branch } from '../record/index.ts';
import type { Restore } from '../table/index.ts';
import type { StorageContext } from './context.ts';
import type { Ledger } from './ledger.ts';
import type { RestoreRow } from './store/index.ts';

function needsFreshDice({ restoreDetector }: StorageContext, { summary, checkedAt }: Ledger): boolean {
  return summary.result === null && checkedAt < restoreDetector.restoredAt;
}

/** Gives an unfinished game a new seed, once for each restore. That closes undo, which would bring the old one back. */
export function renewDice(context: StorageContext, game: number): void {
  const { store, system, restoreDetector } = context;
  const ledger = store.history.ledger(game);
  if (!needsFreshDice(context, ledger)) return;
  const { entries: after, revision, summary } = ledger;
  const [at, seed] = [restoreDetector.restoredAt, system.seed()];
  const state = { ...store.history.state(game), rolls: 0, draws: 0 };
  store.atomically(() => {
    store.restores.add(game, { at, after, revision, turn: summary.turn, seed });
    store.history.advance(game, {
      kept: after,
      entries: [],
      checkpoints: [],
      state,
      ledger: { ...ledger, settled: after, checkedAt: at },
    });
    // If a turn starts at this entry, its checkpoint needs the new seed too.
    store.history.replaceCheckpoint(game, withChecksum(state, { seed, scenario: summary.scenario }));
  });
}

/** When a game was last restored, even if it has not been loaded since; 0 if never. */
export function lastRestoreOf(context: StorageContext, game: number, ledger: Ledger): number {
  if (needsFreshDice(context, ledger)) return context.restoreDetector.restoredAt;
  return context.store.restores.of(game).at(-1)?.at ?? 0;
}

export function branchesOf(restores: readonly RestoreRow[]): Branch[] {
  return restores.map(({ after, seed }) => ({ after, seed, restored: true }));
}

/** The restores as readers see them: each new seed's hash, and the seed itself only once the game is over. */
export function pledgesOf(restores: readonly RestoreRow[], isOver: boolean): Restore[] {
  return restores.map(({ at, after, turn, seed }) => ({
    at,
    after,
    turn,
    seedHash: seedHashOf(seed),
    seed: isOver ? seed : null,
  }));
}

/** Whether a client is answering a prompt that a restore has erased. `restoredAt` is the last restore that it knew. */
export function isLost(restores: readonly RestoreRow[], restoredAt: number, prompt: number): boolean {
  if (restoredAt !== 0 && !restores.some(({ at }) => at === restoredAt)) return true;
  return restores.some(({ at, revision }) => at > restoredAt && revision < prompt);
}
