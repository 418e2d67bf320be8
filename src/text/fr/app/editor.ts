import type { Translation } from '../../catalogue.ts';
import type { editor as english } from '../../en/app/editor.ts';
import { exchange } from './editor/files.ts';
import { making } from './editor/making.ts';
import { map } from './editor/map.ts';
import { profile } from './editor/profile.ts';
import { rules } from './editor/rules.ts';
import { tables } from './editor/tables.ts';

export const editor: Translation<typeof english> = {
  title: 'Éditeur de bataille',
  choice: {
    battle: 'Bataille',
    standard: 'La bataille standard',
    faulty: 'Cette bataille contient des erreurs et ne peut pas encore être jouée.',
    mend: 'Les corriger dans l’éditeur',
    pending: 'Une saisie faite dans l’éditeur n’est pas encore dans cette bataille.',
    finish: 'La terminer dans l’éditeur',
  },
  myBattles: {
    title: 'Mes batailles',
    subtitle: 'Retrouvez votre jeu imprimé, ou créez une autre bataille de la série',
    intro:
      'Décalquez la carte sur votre propre scan, saisissez les pions et les tables, ou écrivez un scénario. La bataille standard reste intacte, tout comme les parties en cours.',
    copyStandard: 'Corriger une copie de la bataille standard',
    copyName: '{{name}} (copie)',
    none: 'Aucune pour l’instant. Une bataille s’enregistre dans ce navigateur à chaque modification.',
    damaged: 'Une bataille endommagée',
    importHint:
      'Un fichier de bataille partagé, un classeur (.xlsx), un dossier de tableaux ou son archive ZIP. Les tableaux isolés, comme units.csv, s’appliquent à une copie de la bataille standard.',
    confirmDelete: 'Supprimer cette bataille ?',
    deleteIt: 'Supprimer la bataille',
    gamesStay: 'sera supprimée avec son scan. Ses parties enregistrées resteront jouables.',
    notOpened: {
      missing: 'Cette bataille n’est pas enregistrée dans ce navigateur.',
      unreadable:
        'Opération impossible : la bataille est endommagée, ou le stockage du navigateur est plein ou bloqué.',
    },
  },
  storage: {
    status: { saved: 'Enregistrée', saving: 'Enregistrement…', failed: 'Non enregistrée' },
    failed:
      'Le stockage de ce navigateur est plein ou bloqué : vos modifications ne sont pas enregistrées. Exportez la bataille avant de fermer la page.',
    unkept:
      'Ce navigateur ne s’engage pas à garder vos batailles et vos scans, et peut les effacer. « Tout exporter », à l’accueil, en fait une copie.',
    retry: 'Réessayer',
    scanFailed:
      'Le stockage de ce navigateur est plein ou bloqué : le scan n’est pas enregistré. Il disparaîtra quand vous quitterez l’éditeur.',
    forked:
      'Cette bataille a été modifiée ou supprimée dans un autre onglet. Votre travail continue ici dans une copie séparée ; rien n’est écrasé.',
  },
  page: {
    scan: 'Grille et scan',
    map: 'Carte',
    armies: 'Armées',
    counters: 'Pions',
    command: 'Commandement',
    charts: 'Tables',
    rules: 'Règles',
    scenarios: 'Scénarios',
    changes: 'Écarts',
    faults: 'Erreurs',
    steps: 'À faire',
    files: 'Fichiers',
  },
  step: { undo: 'Annuler', redo: 'Rétablir' },
  play: 'Jouer {{scenario}}',
  show: 'Voir',
  duplicate: 'Dupliquer',
  remove: 'Retirer {{name}}',
  more: 'Et {{count}} de plus.',
  noSuchHex: '« {{typed}} » n’est pas un hexagone de cette grille, qui va de 0101 à {{last}}.',
  crashed:
    'Un défaut de l’application empêche d’afficher cette page. Votre travail est conservé : annulez la dernière modification et rouvrez la page, ou exportez la bataille depuis Fichiers.',
  edited: 'modifié',
  editedKey: 'modifié par rapport à la bataille standard',
  changes: {
    intro: 'Tout ce qui distingue cette bataille de la bataille standard.',
    none: 'Rien pour l’instant : cette bataille se joue exactement comme la bataille standard.',
    another:
      'Ce n’est pas une copie de la bataille standard : la carte, les pions et les scénarios sont les vôtres.',
    chartsOnly: 'Voici en quoi ses tables et ses règles s’écartent de celles de la série.',
    seriesCharts: 'Ses tables et ses règles sont celles de la série, sans modification.',
  },
  faults: {
    none: 'Rien n’empêche de jouer cette bataille.',
    blocking: 'À corriger avant de jouer',
    warnings: 'Permis, mais à vérifier',
  },
  news: {
    removed: 'Vous avez retiré : {{name}}.',
    followed: 'Les marqueurs ont suivi, à ces tours : {{markers}}.',
    mended: 'C’est fait : {{mend}}. L’erreur était : {{fault}}',
    putBack: 'Remettre',
    takeBack: 'Revenir en arrière',
    dismiss: 'OK, masquer ce message',
  },
  pending: {
    title: 'Pas encore dans la bataille. À terminer ou à abandonner avant de jouer.',
    text: '{{label}} : « {{text}} ». {{reason}}',
    row: '{{label}}. {{reason}}',
    notEntered: 'Cette saisie n’a pas été validée.',
    discard: 'Abandonner',
  },
  quickFix: {
    restore: 'Reprendre {{name}} de la bataille standard',
    rename: 'Remplacer par {{id}}',
    leaveOut: 'Retirer des scénarios',
    leaveAllOut: 'Retirer les {{number}} pions inconnus',
    dropEntry: 'Retirer cette mention',
    dropBriefing: 'Retirer ce briefing',
    dropDispatch: 'Retirer cette dépêche',
    dropUnused: 'Retirer ce qui est sans effet',
    newId: 'Renommer en {{id}}',
    markers: 'Faire entrer les marqueurs avec leurs unités',
    sort: 'Trier les lignes',
    fitMap: 'Ajuster la carte à sa grille',
    otherEdge: 'Donner l’autre bord {{side.to}}',
    standardChart: 'Reprendre la table de la bataille standard',
  },
  files: {
    name: 'Nom',
    hour: 'Le tour 1 débute à',
    exportFile: 'Exporter un fichier unique',
    exportFolder: 'Exporter un dossier (ZIP)',
    import: 'Importer',
    importHint:
      'Ce que vous importez remplace la partie correspondante de cette bataille : un tableau, plusieurs, ou le tout. Vous pourrez l’annuler.',
    importFiles: 'Importer des fichiers',
    importFolder: 'Importer un dossier',
    read: 'Import terminé : {{files}}.',
    unused:
      '{{file}} n’a pas été lu. Les fichiers d’une bataille se reconnaissent aux noms que leur donne l’export, et une archive s’importe seule.',
    refused: 'Rien n’a été importé.',
  },
  ...making,
  exchange,
  ...map,
  ...profile,
  ...rules,
  ...tables,
};
