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
    edition: 'Édition non officielle',
    resumeTutorial: 'Reprendre le didacticiel',
    topCard: {
      continue: 'Continuer',
      review: 'Analyser la partie',
      tutorial: 'Vous débutez ? Livrez une petite bataille, guidée pas à pas.',
    },
    online: {
      waiting_one: 'Une partie vous attend',
      waiting_other: '{{count}} parties vous attendent',
      asking: 'En attente du serveur…',
      unreachable: 'Le serveur ne répond pas',
      none: 'Aucune ne vous attend.',
      all: 'Les voir toutes',
    },
    start: {
      computer: 'Jouer contre l’ordinateur',
      two: 'Jouer à deux sur cet écran',
      watching: 'Regarder jouer l’ordinateur',
    },
    mode: { computer: 'En solo', two: 'À deux', watching: 'Regarder', online: 'En ligne' },
    swap: 'Changer de camp',
    scenarios: 'Choisir un scénario',
    span_one: 'De {{from}} à {{to}} · {{count}} tour',
    span_other: 'De {{from}} à {{to}} · {{count}} tours',
    length: {
      minutes: 'environ {{minutes}} min',
      hours_one: 'environ {{count}} heure',
      hours_other: 'environ {{count}} heures',
      both: 'environ {{count}} h {{minutes}}',
    },
    author: {
      printed: 'Scénario imprimé {{id}}',
      ours: 'Notre scénario, non imprimé',
      edited: 'Scénario modifié, non imprimé',
      another: 'Ne vient pas du jeu imprimé',
    },
    name: 'Nom de la partie',
    nameLimit: '(facultatif, {{most}} caractères au plus)',
    rename: 'Renommer',
    renameTitle: 'Renommer cette partie',
    named: '« {{name}} »',
    unnamed: 'la partie du {{time}}',
    source: {
      branch: 'Variante de {{game}}, à partir du tour {{turn}}',
      copy: 'Copie de {{game}}, poursuivie dans un second onglet à partir du tour {{turn}}',
      import: 'Importée de {{file}}',
    },
    review: 'Analyser',
    savedGames: 'Parties enregistrées',
    noGames: 'Aucune pour l’instant. Une partie s’enregistre dans ce navigateur à chaque action.',
    import: 'Importer un fichier',
    open: 'Ouvrir',
    delete: 'Supprimer',
    confirmDelete: 'Supprimer cette partie ?',
    deleteForGood: 'Supprimer définitivement',
    finished: 'Terminée',
    resigned: {
      french: '{{victory}} : les Français ont abandonné',
      allied: '{{victory}} : les Anglo-alliés ont abandonné',
      namedArmy: '{{victory}} : {{army.the}} {{army a|ont}} abandonné',
    },
    points: '{{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}',
    damaged: 'Une sauvegarde endommagée',
    missing: 'Cette partie n’est pas enregistrée dans ce navigateur.',
    badFile: '{{file}} n’a pas été importé. {{reason}}',
    unreadableFile: 'Le fichier n’a pas pu être lu.',
  },
  oneFile: {
    title: 'Le jeu en un seul fichier',
    offer:
      'À garder, ou à envoyer à un ami. Sur un ordinateur, il s’ouvre dans le navigateur, sans connexion. Tout y est, sauf le jeu en ligne.',
    download: 'Télécharger le jeu',
    about:
      'Ce fichier est le jeu entier, et se passe de connexion. Vous pouvez l’envoyer à un ami : il ne contient aucune de vos parties.',
    noOnline: 'Le jeu en ligne demande un serveur : ouvrez le lien de votre hôte plutôt que ce fichier.',
    noUpdate:
      'Le fichier ne se met pas à jour tout seul : remplacez-le par un plus récent, sous le même nom.',
    licences: 'Licences',
    tied: 'Firefox lie vos parties au dossier et au nom de ce fichier. Rangez-le avant de jouer, et ouvrez-le toujours de là, et non depuis le courriel. Des parties manquent ? Remettez le fichier où il était.',
    whereabouts:
      'Vos parties sont gardées par ce navigateur, et non dans le fichier. S’il en manque, ouvrez le fichier dans le même navigateur qu’avant, depuis le même dossier et sous le même nom : Firefox ne les retrouve que là. Une fenêtre privée les oublie en se fermant.',
    note: 'Vos parties et batailles sont gardées par ce navigateur, et non dans le fichier. Avant de le déplacer ou de le renommer, utilisez « Tout exporter », à l’accueil.',
    everything:
      'Exportez vos parties, batailles, scans et réglages avant de déplacer ou de renommer le fichier du jeu, ou de changer de navigateur. Importez-les ensuite.',
    unkept:
      'Ce navigateur peut effacer vos parties et batailles si l’espace manque, ou après un temps sans visite. Exportez tout de temps en temps.',
  },
  storage: {
    keepsNothing: 'Ce navigateur n’enregistrera pas vos parties : son stockage est bloqué ou plein.',
    silent: 'Le stockage de ce navigateur ne répond pas : vos parties risquent de ne pas être enregistrées.',
    playAnyway:
      'Vous pouvez jouer quand même. Avant de fermer la page, « Exporter » vous donne la partie dans un fichier ; « Importer un fichier » la rouvrira.',
    failed: 'Partie non enregistrée : stockage plein ou bloqué. Exportez-la avant de fermer la page.',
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
