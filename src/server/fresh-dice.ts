// After a restore, a game's seed would give the dice that its players have already seen.
import { seedHashOf, withChecksum, type Branch } from '../record/index.ts';
import type { Restore } from '../table/index.ts';
import type { Archive } from './context.ts';
import type { Ledger } from './ledger.ts';
import type { RestoreRow } from './store/index.ts';

function needsFreshDice({ custody }: Archive, { summary, checkedAt }: Ledger): boolean {
  return summary.result === null && checkedAt < custody.restoredAt;
}

/** Gives an unfinished game a new seed, once for each restore. That closes undo, which would bring the old one back. */
export function renewDice(context: Archive, game: number): void {
  const { store, sources, custody } = context;
  const ledger = store.history.ledger(game);
  if (!needsFreshDice(context, ledger)) return;
  const { entries: after, revision, summary } = ledger;
  const [at, seed] = [custody.restoredAt, sources.seed()];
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
    // If a turn starts at this very entry.
    store.history.replaceCheckpoint(game, withChecksum(state, { seed, scenario: summary.scenario }));
  });
}

/** When a game last went back, whether or not it has been read since; 0 if never. */
export function lastRestoreOf(context: Archive, game: number, ledger: Ledger): number {
  if (needsFreshDice(context, ledger)) return context.custody.restoredAt;
  return context.store.restores.of(game).at(-1)?.at ?? 0;
}

export function branchesOf(restores: readonly RestoreRow[]): Branch[] {
  return restores.map(({ after, seed }) => ({ after, seed, restored: true }));
}

export function pledgesOf(restores: readonly RestoreRow[], isOver: boolean): Restore[] {
  return restores.map(({ at, after, turn, seed }) => ({
    at,
    after,
    turn,
    seedHash: seedHashOf(seed),
    seed: isOver ? seed : null,
  }));
}

/** Whether a prompt, answered when the last restore was at `restoredAt`, belongs to play that has since been lost. */
export function isLost(restores: readonly RestoreRow[], restoredAt: number, prompt: number): boolean {
  if (restoredAt !== 0 && !restores.some(({ at }) => at === restoredAt)) return true;
  return restores.some(({ at, revision }) => at > restoredAt && revision < prompt);
}
