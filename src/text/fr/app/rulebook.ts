import type { Translation } from '../../catalogue.ts';
import type { rulebook as english } from '../../en/app/rulebook.ts';

export const rulebook: Translation<typeof english> = {};
