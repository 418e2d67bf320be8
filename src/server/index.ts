export { backUp, DATABASE_FILE, openDatabase, type OpenDatabase } from './database.ts';
export type { Sources } from './keys.ts';
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export { startServer, type RunningServer, type ServerOptions } from './server.ts';
