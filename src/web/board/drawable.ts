import type { Battle } from '../../battle/index.ts';

/** As much of a battle as the board draws. A draft with faults, which cannot be played, has this much. */
export type Drawable = Pick<
  Battle,
  'data' | 'grid' | 'ground' | 'units' | 'formations' | 'unitById' | 'commanders'
>;
