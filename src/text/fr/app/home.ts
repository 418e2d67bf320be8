import type { Translation } from '../../catalogue.ts';
import type { home as english } from '../../en/app/home.ts';

export const home: Translation<typeof english> = {
  home: {
    subtitle: '16 juin 1815 · Ney face à Wellington',
    unofficial:
      'Édition non officielle. La carte, les valeurs des pions et les règles de la série sont reconstituées, et peuvent différer de celles du jeu imprimé.',
    credits:
      'Les Quatre Bras est un jeu de Laurent Gary, dans la série Jours de Gloire de Frédéric Bey, d’après un système de Richard H. Berg.',
    link: 'Accueil',
    tutorial: 'Apprendre à jouer en dix minutes',
    replay: 'Revoir',
    newGame: 'Nouvelle partie',
    turns: 'Tours {{first}} à {{last}}',
    savedGames: 'Parties enregistrées',
    noGames: 'Aucune pour l’instant. Une partie s’enregistre dans ce navigateur à chaque action.',
    import: 'Importer une partie',
    open: 'Ouvrir',
    delete: 'Supprimer',
    confirmDelete: 'Supprimer cette partie ?',
    deleteForGood: 'Supprimer définitivement',
    finished: 'Terminée',
    points: 'Français {{french}}, Anglo-alliés {{allied}}',
    damaged: 'Une sauvegarde endommagée',
    missing: 'Cette partie n’est pas enregistrée dans ce navigateur.',
    badFile: '{{file}} n’a pas été importé. {{reason}}',
    unreadableFile: 'Le fichier n’a pas pu être lu.',
  },
  storage: {
    failed:
      'Le stockage de ce navigateur est plein ou bloqué : les parties ne sont pas enregistrées. Vous pouvez jouer, mais exportez la partie avant de fermer la page.',
    unkept:
      'Ce navigateur ne s’engage pas à garder vos parties, places et batailles : il peut les effacer si l’espace manque, ou après un temps sans visite. Exportez tout de temps en temps.',
    unkeptInGame:
      'Ce navigateur ne s’engage pas à garder vos parties et vos places, et peut les effacer. « Tout exporter », à l’accueil, en fait une copie.',
    understood: 'Compris',
    notExported: 'La partie n’a pas été exportée',
    tooLarge:
      'Sa sauvegarde dépasserait {{megabytes}} Mo, et ne pourrait plus être ouverte. La partie est intacte. « Tout exporter », à l’accueil, accepte les parties enregistrées de cette taille.',
    unreadable: 'Le stockage du navigateur est inaccessible.',
    forked:
      'Cette partie a été modifiée dans un autre onglet. Elle continue ici dans une copie séparée ; aucune n’est perdue.',
  },
};
