export { backUp } from './data/backup.ts';
export { DATABASE_FILE } from './data/folder.ts';
export { openDatabase, type OpenDatabase } from './database.ts';
export type { System } from './keys.ts';
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export { startServer, type RunningServer, type ServerOptions } from './server.ts';
export { ONE_FILE } from './one-file.ts';
