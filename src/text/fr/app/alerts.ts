import type { Translation } from '../../catalogue.ts';
import type { alerts as english } from '../../en/app/alerts.ts';

export const alerts: Translation<typeof english> = {};
