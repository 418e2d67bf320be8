import type { Context } from '../context.ts';
import type { Rooms } from '../rooms.ts';

export interface DeputyOptions {
  readonly seconds?: number;
}

export class Deputies {
  constructor(_context: Context, _rooms: Rooms, _options: DeputyOptions = {}) {}

  async close(): Promise<void> {}
}
