import type { Translation } from '../../catalogue.ts';
import type { missed as english } from '../../en/app/missed.ts';

export const missed: Translation<typeof english> = {};
