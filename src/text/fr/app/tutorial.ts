import type { Translation } from '../../catalogue.ts';
import type { tutorial as english } from '../../en/app/tutorial.ts';

export const tutorial: Translation<typeof english> = {};
