// The file that holds everything kept in a browser. See docs/everything.md.
import type { JsonSlip } from '../../../record/json-fault.ts';

export const FORMAT = 'quatre-bras-everything';
export const VERSION = 2;
export const MAX_MEGABYTES = 256;
/** In each list. */
export const MAX_ITEMS = 5000;

export type FileFault =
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
