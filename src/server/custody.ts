import { createHmac, timingSafeEqual } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import type { Receipt } from '../table/index.ts';
import type { Sources } from './keys.ts';
import { marksIn, replaceMark } from './mark.ts';
import type { GameRow, Store } from './store/index.ts';

interface Needs {
  readonly store: Store;
  readonly sources: Sources;
  readonly log: Pick<FastifyBaseLogger, 'warn' | 'error'>;
}

type Moment = Omit<Receipt, 'signature'>;

/**
 * Finds out that the database has gone back to an older copy: at start-up, from its folder; or else, as when a whole
 * disk has gone back, from a player's receipt. It opens no game: each takes fresh dice when it is next read.
 */
export class Custody {
  /** When that was last found; 0 if never. */
  restoredAt: number;
  private readonly needs: Needs;
  private readonly folder: string;
  private readonly secret: string;

  constructor(needs: Needs, file: string, servedBefore: boolean) {
    this.needs = needs;
    this.folder = dirname(file);
    const { mark, isBackup, hasGames, restoredAt, secret } = needs.store.folder.row();
    this.restoredAt = restoredAt;
    this.secret = secret ?? needs.sources.key();
    const marks = marksIn(this.folder);
    // Release 0.1 left a lock and no mark. A copy of its folder has the lock too, but is younger than all its play.
    const isUpgrade = (): boolean =>
      servedBefore && marks.length === 0 && needs.store.history.hasChangedSince(statSync(file).birthtimeMs);
    const wasHere = mark === null ? isUpgrade() : marks.includes(mark);
    if (hasGames && (isBackup || !wasHere)) this.noteRestore(0);
    else this.renewMark();
  }

  /** If the disk refuses, the old mark stands. */
  renewMark(): void {
    const { store, log } = this.needs;
    try {
      replaceMark(this.folder, (mark) => store.folder.set(mark, this.restoredAt, this.secret));
    } catch (error) {
      log.error({ err: error }, 'marking the folder failed');
    }
  }

  receiptFor({ publicId }: GameRow, { settled, stamp }: Moment): Receipt {
    const hmac = createHmac('sha256', this.secret).update(`${publicId} ${settled} ${stamp}`);
    return { settled, stamp, signature: hmac.digest('hex').slice(0, 32) };
  }

  /** Notes a restore if the receipt is for an entry that is lost, and was played since the last. Returns whether so. */
  examine(game: number, receipt: Receipt): boolean {
    const { games, history } = this.needs.store;
    if (receipt.stamp <= this.restoredAt || receipt.stamp === history.stamp(game, receipt.settled))
      return false;
    const { signature } = this.receiptFor(games.row(game), receipt);
    if (!timingSafeEqual(Buffer.from(signature), Buffer.from(receipt.signature))) return false;
    this.noteRestore(receipt.stamp);
    return true;
  }

  /** The clock may have gone back with the disk, so the time is put no earlier than what is known to be past. */
  private noteRestore(past: number): void {
    const { sources, log } = this.needs;
    this.restoredAt = Math.max(sources.now(), this.restoredAt + 1, past);
    log.warn(
      'the database was restored or moved: unfinished games take fresh dice, and their players are told',
    );
    this.renewMark();
  }
}
