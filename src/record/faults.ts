import type { JsonSlip } from './json-fault.ts';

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

/** What is given for a save by mistake, and what a program's error says of it. */
const OTHER_FILES = {
  battle: 'this is a battle, not a save; give it to loadBattle',
  everything: 'this is an export of everything; import it in the app, then export one game',
  archive: 'this is an archive or a workbook; unpack the save first',
};
export type OtherFile = keyof typeof OTHER_FILES;

interface SaveDetails {
  /** For `foreign`, what the file is instead, if that is known. */
  readonly found?: OtherFile;
  /** For `damaged`. */
  readonly slip?: JsonSlip;
}

/** Why a save does not open. The catalogues word it for players. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
  readonly fault: SaveFault;
  /** For `inconsistent`, the path of the field; for `newer`, the version. */
  readonly where: string;
  readonly details: SaveDetails;

  constructor(fault: SaveFault, where = '', details: SaveDetails = {}) {
    const { found, slip } = details;
    const more = found ? OTHER_FILES[found] : slip ? `line ${slip.line}, column ${slip.column}` : where;
    super(more ? `${fault} save: ${more}` : `${fault} save`);
    this.fault = fault;
    this.where = where;
    this.details = details;
  }
}
