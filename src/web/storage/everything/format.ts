// The export of everything: one file with a browser's games, seats, battles, scans and settings. docs/saves.md has its
// fields. A file of version 1 is read like one of version 2.
import type { JsonSlip } from '../../../record/json-fault.ts';

export const FORMAT = 'quatre-bras-everything';
export const VERSION = 2;
export const MAX_MEGABYTES = 256;
/** The most items in each of the file's lists. */
export const MAX_ITEMS = 5000;

type FileFault =
  'tooLarge' | 'truncated' | 'damaged' | 'newer' | 'archiveTooLarge' | 'archiveUnreadable' | 'archiveForeign';

/** Why none of an export of everything, or of an archive, is imported. */
export class TransferError extends Error {
  override readonly name = 'TransferError';
  readonly fault: FileFault;
  readonly slip: JsonSlip | undefined;

  constructor(fault: FileFault, slip?: JsonSlip) {
    super(fault);
    this.fault = fault;
    this.slip = slip;
  }
}
