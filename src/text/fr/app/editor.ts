import type { Translation } from '../../catalogue.ts';
import type { editor as english } from '../../en/app/editor.ts';

export const editor: Translation<typeof english> = {
  title: 'Éditeur de bataille',
  choice: {
    battle: 'Bataille',
    standard: 'La bataille standard',
    faulty: 'Cette bataille contient des erreurs et ne peut pas encore être jouée.',
    mend: 'Les corriger dans l’éditeur',
  },
  shelf: {
    copyStandard: 'Corriger une copie de la bataille standard',
    copyName: '{{name}} (ma copie)',
    damaged: 'Une bataille endommagée',
  },
};
