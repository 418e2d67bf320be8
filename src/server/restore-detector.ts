import { createHmac, timingSafeEqual } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import type { Receipt } from '../table/index.ts';
import type { System } from './keys.ts';
import { marksIn, replaceMark } from './mark-file.ts';
import type { GameRow, Store } from './store/index.ts';

interface Dependencies {
  readonly store: Store;
  readonly system: System;
  readonly log: Pick<FastifyBaseLogger, 'warn' | 'error'>;
}

type Moment = Omit<Receipt, 'signature'>;

/**
 * Detects that the database has gone back to an older copy, after which games need fresh dice (`fresh-dice.ts`).
 * - At start-up: the file was written by a backup, or the mark file that it names is not in its folder.
 * - While serving: a player shows a receipt, signed by this server, for an entry that the database lacks. That catches
 *   a snapshot of a whole disk, which keeps the mark file.
 *
 * It only records the time. Each game takes its new seed when it is next loaded, so start-up opens no game.
 */
export class RestoreDetector {
  /** When a restore was last detected; 0 if never. */
  restoredAt: number;
  private readonly dependencies: Dependencies;
  private readonly folder: string;
  private readonly secret: string;

  constructor(dependencies: Dependencies, file: string, servedBefore: boolean) {
    this.dependencies = dependencies;
    this.folder = dirname(file);
    const { mark, isBackup, hasGames, restoredAt, secret } = dependencies.store.folder.row();
    this.restoredAt = restoredAt;
    this.secret = secret ?? dependencies.system.key();
    const marks = marksIn(this.folder);
    // Release 0.1 left a lock file and no mark file. A copy of its folder looks the same, but there the database file
    // was created after the last gesture in it.
    const isUpgrade = (): boolean =>
      servedBefore &&
      marks.length === 0 &&
      dependencies.store.history.hasChangedSince(statSync(file).birthtimeMs);
    const wasHere = mark === null ? isUpgrade() : marks.includes(mark);
    if (hasGames && (isBackup || !wasHere)) this.noteRestore(0);
    else this.renewMark();
  }

  /** Replaces the mark file. If that fails, the old one stays valid. */
  renewMark(): void {
    const { store, log } = this.dependencies;
    try {
      replaceMark(this.folder, (mark) => store.folder.set(mark, this.restoredAt, this.secret));
    } catch (error) {
      log.error({ err: error }, 'marking the folder failed');
    }
  }

  /** An HMAC of a game's last settled entry. It is sent with each update, and a page returns it in `hello`. */
  receiptFor({ publicId }: GameRow, { settled, stamp }: Moment): Receipt {
    const hmac = createHmac('sha256', this.secret).update(`${publicId} ${settled} ${stamp}`);
    return { settled, stamp, signature: hmac.digest('hex').slice(0, 32) };
  }

  /** Records a restore, and returns true, if the receipt is genuine and is for an entry lost since the last restore. */
  checkReceipt(game: number, receipt: Receipt): boolean {
    const { games, history } = this.dependencies.store;
    if (receipt.stamp <= this.restoredAt || receipt.stamp === history.stamp(game, receipt.settled))
      return false;
    const { signature } = this.receiptFor(games.row(game), receipt);
    if (!timingSafeEqual(Buffer.from(signature), Buffer.from(receipt.signature))) return false;
    this.noteRestore(receipt.stamp);
    return true;
  }

  /** The clock may have gone back with the disk, so the time recorded is no earlier than `past`. */
  private noteRestore(past: number): void {
    const { system, log } = this.dependencies;
    this.restoredAt = Math.max(system.now(), this.restoredAt + 1, past);
    log.warn(
      'the database was restored or moved: unfinished games take fresh dice, and their players are told',
    );
    this.renewMark();
  }
}
