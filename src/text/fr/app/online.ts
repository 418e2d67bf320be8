import type { Translation } from '../../catalogue.ts';
import type { online as english } from '../../en/app/online.ts';

export const online: Translation<typeof english> = {};
