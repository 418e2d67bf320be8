import type { Translation } from '../../catalogue.ts';
import type { editor as english } from '../../en/app/editor.ts';

export const editor: Translation<typeof english> = {};
