export const MAX_SAVE_BYTES = 20 * 1024 * 1024;

export const SAVE_FAULTS = [
  'empty',
  'tooLarge',
  'tooDeep',
  'truncated',
  'foreign',
  'damaged',
  'inconsistent',
  'newer',
] as const;
export type SaveFault = (typeof SAVE_FAULTS)[number];

/** Why a save does not open. The catalogues word it for players. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
  readonly fault: SaveFault;
  /** For `inconsistent`, the path of the field; for `newer`, the version. */
  readonly where: string;

  constructor(fault: SaveFault, where = '') {
    super(where ? `${fault} save: ${where}` : `${fault} save`);
    this.fault = fault;
    this.where = where;
  }
}
