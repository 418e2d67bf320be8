import type { Translation } from '../../catalogue.ts';
import type { offline as english } from '../../en/app/offline.ts';

export const offline: Translation<typeof english> = {};
