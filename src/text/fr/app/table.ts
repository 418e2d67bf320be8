import type { Translation } from '../../catalogue.ts';
import type { table as english } from '../../en/app/table.ts';

export const table: Translation<typeof english> = {
  outOfView: '{{total}} hors de vue : {{hexes}}',
  raise: 'Déplier les papiers sur la carte',
  lower: 'Revenir à la carte',
};
