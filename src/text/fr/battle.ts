import type { Translation } from '../catalogue.ts';
import type { battle as english } from '../en/battle.ts';

export const battle: Translation<typeof english> = {};
