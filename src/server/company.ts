import type { Company } from '../table/index.ts';
import type { Context } from './context.ts';
import { originOf, rematchSides, withdrawerOf } from './rematch.ts';

/** The protocol's `company` message: the players' names, who is connected, and any rematch or relink. */
export function companyOf(context: Context, game: number, present: Company['present']): Company {
  const { seats, relinks } = context.store;
  return {
    names: seats.names(game),
    present,
    rematch: rematchSides(context, game),
    rematchWithdrawn: withdrawerOf(context, game),
    ...originOf(context, game),
    relinks: relinks.of(game),
  };
}
