// The file that holds everything kept in a browser. See docs/everything.md.

export const FORMAT = 'quatre-bras-everything';
export const VERSION = 2;
export const MAX_MEGABYTES = 256;
/** In each list. */
export const MAX_ITEMS = 5000;

export type FileFault = 'tooLarge' | 'truncated' | 'damaged' | 'newer';

/** Why none of a file is imported. */
export class TransferError extends Error {
  override readonly name = 'TransferError';
  readonly fault: FileFault;

  constructor(fault: FileFault) {
    super(fault);
    this.fault = fault;
  }
}

/** By its opening alone, so that one which is cut short or too large is still refused for what it is. */
export async function holdsEverything(file: Blob): Promise<boolean> {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 200).text());
}
