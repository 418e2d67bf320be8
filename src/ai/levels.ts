/** The opponents that a person can choose, weakest first. A page can name them without loading their search. */
export const LEVEL_NAMES = ['cadet', 'recruit', 'captain', 'veteran', 'marshal'] as const;
export type Level = (typeof LEVEL_NAMES)[number];
