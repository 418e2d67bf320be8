import type { Translation } from '../../../catalogue.ts';
import type { exchange as english } from '../../../en/app/editor/files.ts';

export const exchange: Translation<typeof english> = {
  kinds: {
    file: 'Toute la bataille, à partager ou à archiver. Il ne contient jamais votre scan.',
    workbook:
      'Toute la bataille pour Excel ou LibreOffice, à raison d’une feuille par tableau, placements et renforts compris. Il ne contient jamais votre scan.',
    folder: 'Un fichier CSV par tableau, avec la carte et les scénarios en JSON.',
  },
  exportWorkbook: 'Exporter un classeur (XLSX)',
  exportFailed: 'L’export a échoué. Si vous êtes hors ligne, réessayez une fois connecté.',
  withScan: 'Mettre mon scan dans le dossier, avec son calage',
  scanIn:
    'Qui reçoit ce dossier reçoit votre scan de la carte du jeu publié. Décochez la case avant de le partager.',
  scanOut: 'Le dossier ne contiendra pas votre scan : une fois importée, la bataille n’en aura pas.',
  dropHint:
    'Les classeurs (.xlsx) sont lus aussi. Vous pouvez déposer des fichiers ou un dossier n’importe où dans l’éditeur.',
  drop: 'Déposez pour importer',
  closedFolder: 'Ce navigateur n’a pas ouvert le dossier déposé. Choisissez-le avec « Importer un dossier ».',
  reading: 'Lecture en cours…',
  scan: {
    came: 'La bataille a été importée avec son scan.',
    none: 'Ces fichiers ne contiennent pas de scan : cette bataille n’en a donc pas. Vous pouvez en charger un dans « Grille et scan ».',
    stays: 'Ces fichiers ne contiennent pas de scan. La bataille garde celui qu’elle avait.',
    notReplaced:
      'Cette bataille a déjà un autre scan, qu’elle garde. Pour prendre celui de l’import, retirez le vôtre dans « Grille et scan », puis importez de nouveau.',
    unread: '{{file}} n’a pas été lu. Pour faire de cette image le scan, chargez-la dans « Grille et scan ».',
  },
};
