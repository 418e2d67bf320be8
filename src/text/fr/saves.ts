import type { Translation } from '../catalogue.ts';
import type { saves as english } from '../en/saves.ts';

export const saves: Translation<typeof english> = {
  empty: 'Le fichier est vide.',
  tooLarge: 'Le fichier dépasse 20 Mo, la limite d’une sauvegarde.',
  tooDeep: 'Le fichier est imbriqué bien plus profondément que toute sauvegarde.',
  truncated: 'La sauvegarde est tronquée : il en manque la fin.',
  foreign: 'Ce fichier n’est pas une sauvegarde des Quatre Bras.',
  damaged: 'La sauvegarde est abîmée : ce n’est plus du JSON valide.',
  inconsistent: 'La sauvegarde est incohérente : « {{where}} » manque, a été modifié ou contredit le reste.',
  newer:
    'La sauvegarde vient d’une version plus récente du jeu ({{where}}). Mettez le jeu à jour pour l’ouvrir.',
  found: {
    battle:
      'Ce fichier est une bataille, pas une sauvegarde. Donnez-le à --battle, ou importez-le à l’accueil.',
    everything:
      'Ce fichier est un export complet, pas une sauvegarde. Importez-le à l’accueil, puis exportez la partie.',
    archive:
      'Ce fichier est une archive ou un classeur, pas une sauvegarde. Extrayez-en la sauvegarde, ou importez-le à l’accueil.',
  },
  slip: {
    extraComma: 'Il y a une virgule de trop avant la ligne {{line}}, colonne {{column}}.',
    syntax: 'Voyez la ligne {{line}}, colonne {{column}}.',
  },
};
