import type { Translation } from '../../catalogue.ts';
import type { debrief as english } from '../../en/app/debrief.ts';

export const debrief: Translation<typeof english> = {};
