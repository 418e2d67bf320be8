import type { Translation } from '../../catalogue.ts';
import type { offline as english } from '../../en/app/offline.ts';

export const offline: Translation<typeof english> = {
  newVersion: 'Une nouvelle version est prête.',
  kept: 'La mise à jour recharge la page. Les parties enregistrées sont conservées, mais pas les ordres non scellés.',
  update: 'Mettre à jour',
  later: 'Plus tard',
};
