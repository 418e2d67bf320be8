import type { Translation } from '../../catalogue.ts';
import type { files as english } from '../../en/cli/files.ts';

export const files: Translation<typeof english> = {
  file: {
    fault: '{{file}} : {{cause}}',
    missing: 'Ce fichier n’existe pas.',
    folder: 'C’est un dossier, pas un fichier.',
    unreadable: 'Lecture impossible ({{code}}).',
    unwritable: 'Écriture impossible ({{code}}).',
    notJson: 'Ce n’est pas du JSON valide.',
    tooLarge: 'Il dépasse {{megabytes}} Mo.',
  },
};
