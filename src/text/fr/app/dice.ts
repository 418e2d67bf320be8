import type { Translation } from '../../catalogue.ts';
import type { dice as english } from '../../en/app/dice.ts';

export const dice: Translation<typeof english> = {};
