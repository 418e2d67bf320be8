export type DatabaseFault =
  | 'inUse'
  | 'olderServer'
  | 'staleWal'
  | 'newer'
  | 'foreign'
  | 'damaged'
  | 'damagedGames'
  | 'missing'
  | 'missingBackup'
  | 'exists'
  | 'ownFile'
  | 'unusable';

/** Why a database cannot be opened, copied or restored. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
  readonly fault: DatabaseFault;
  readonly path: string;
  /** The underlying error's code, or the ids of the damaged games. */
  readonly detail: string;

  constructor(fault: DatabaseFault, path: string, detail = '', cause?: unknown) {
    super(`${path}: ${fault}`, { cause });
    this.fault = fault;
    this.path = path;
    this.detail = detail;
  }
}
