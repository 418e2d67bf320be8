import type { Translation } from '../../catalogue.ts';
import type { away as english } from '../../en/app/away.ts';

export const away: Translation<typeof english> = {};
