import type { Translation } from '../../catalogue.ts';
import type { debrief as english } from '../../en/app/debrief.ts';

export const debrief: Translation<typeof english> = {
  watch: 'Revoir la partie',
  plans: 'Le plan de l’ordinateur : {{side}}',
  points: {
    title: 'Points de victoire à la fin de chaque tour',
    summary:
      'Courbe des points de victoire des deux camps par tour, qui finit à {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}. Ses chiffres suivent.',
    start: 'Début',
    soFar: '{{turn}} (en cours)',
    table: 'Les chiffres de la courbe',
  },
  dice: {
    title: 'Les dés',
    noneYet: 'Aucun dé n’a encore été lancé.',
    none: 'Aucun jet',
    verdict: {
      none: '{{side}} : aucun jet pour l’instant',
      ordinary: '{{side}} : une chance ordinaire',
      favoured: '{{side}} : plutôt chanceux, sans rien d’anormal',
      favoured_named: '{{side}} : plutôt de la chance, sans rien d’anormal',
      hampered: '{{side}} : plutôt malchanceux, sans rien d’anormal',
      hampered_named: '{{side}} : plutôt de la malchance, sans rien d’anormal',
      lucky: '{{side}} : une chance peu commune',
      unlucky: '{{side}} : une malchance peu commune',
    },
    overall: 'Jets favorables : {{obtained}} sur {{trials}}, pour une espérance de {{expected}}.',
    often_one: 'Des dés équilibrés s’en écartent au moins autant dans environ {{count}} partie sur 100.',
    often_other: 'Des dés équilibrés s’en écartent au moins autant dans environ {{count}} parties sur 100.',
    always: 'Des dés équilibrés ne tombent guère plus près.',
    seldom: 'Des dés équilibrés s’en écartent autant dans moins d’une partie sur 100.',
    sense: {
      high: 'Chocs, tirs et initiative : il faut faire haut',
      low: 'Tests : il faut faire bas',
    },
    mean_one: '{{count}} jet, moyenne {{mean}}',
    mean_other: '{{count}} jets, moyenne {{mean}}',
    face_one: 'face {{face}} : {{count}} fois',
    face_other: 'face {{face}} : {{count}} fois',
    columns: 'Obtenus/jets (espérance)',
    kind: {
      shock: 'Chocs gagnés',
      fire: 'Tirs avec effet',
      initiative: 'Initiatives gagnées',
      initiativeTest: 'Tests d’initiative réussis',
      engagement: 'Tests d’engagement réussis',
      reaction: 'Carrés et contre-charges',
      cohesion: 'Tests de cohésion réussis',
      rally: 'Ralliements',
    },
    extreme: {
      stepTaken: 'l’ennemi perd un niveau',
      stepLost: 'l’attaquant perd un niveau',
    },
    lucky: 'Chance peu commune :',
    unlucky: 'Malchance peu commune :',
    note: 'L’espérance additionne la probabilité exacte de chaque jet, modificateurs compris. Le pointillé est la répartition égale d’un dé équilibré, dont la moyenne est {{mean}}. {{lucky}} et {{unlucky}} signalent un écart que des dés équilibrés donnent dans moins d’une partie sur {{games}} : parmi tant de chiffres, en trouver un n’a rien d’étonnant. Tous les jets comptent ici autant, quel qu’en ait été l’enjeu.',
  },
  replay: {
    happened: 'À cet instant',
    place: '{{at}} sur {{last}}',
    welcome:
      'Faites glisser le curseur ou lancez la lecture. Les ordres des deux camps sont dévoilés, et vous pouvez reprendre la partie à tout instant avec de nouveaux dés.',
    keys: 'Clavier : ← et → pour une action, ou un marqueur avec Maj ; Page préc. et Page suiv. pour un tour ; Espace pour la lecture et la pause.',
    keys_touch:
      'Les boutons qui encadrent la lecture avancent ou reculent d’une action, d’un marqueur ou d’un tour.',
    mapKeys:
      'Ici, les flèches déplacent un repère pour examiner un hexagone. Quittez la carte pour parcourir la partie.',
    branched: 'Cette partie s’est séparée d’une autre ici, avec de nouveaux dés.',
    diamond: 'Sur le curseur, un losange marque l’endroit où cette partie s’est séparée d’une autre.',
    restored: 'Le serveur est revenu ici à une copie de secours, et la partie a repris avec de nouveaux dés.',
    restoredDiamond:
      'Sur le curseur, un losange marque l’endroit où le serveur est revenu à une copie de secours.',
    markers: 'Marqueurs de ce tour',
    slider: 'Instant de la partie',
    play: 'Lecture',
    pause: 'Pause',
    speed: 'Vitesse de lecture',
    speeds: {
      slow: 'Lent',
      normal: 'Vitesse normale',
      fast: 'Rapide',
    },
    stride: {
      action: 'action',
      marker: 'marqueur',
      turn: 'tour',
    },
    back: {
      action: 'Action précédente (←)',
      marker: 'Marqueur précédent (Maj+←)',
      turn: 'Tour précédent (Page préc.)',
    },
    forward: {
      action: 'Action suivante (→)',
      marker: 'Marqueur suivant (Maj+→)',
      turn: 'Tour suivant (Page suiv.)',
    },
  },
  orders: {
    title: 'Ordres secrets de ce tour',
    notYet: 'Il n’y en a pas avant le premier tour.',
    unsealed: 'pas encore scellés',
    none: 'Ni ordre ni marqueur spécial.',
    list: {
      groups: 'Groupes avec Ordres Reçus',
      specials: 'Marqueurs spéciaux dans le bol',
      pair: 'Paire de marqueurs de division',
      reserves: 'Réserves engagées',
    },
  },
  branch: {
    title: 'Reprendre d’ici',
    what: 'Une nouvelle partie est créée, avec l’historique jusqu’ici et de nouveaux dés et tirages. L’originale reste intacte.',
    ordersStand:
      'Les ordres déjà scellés pour ce tour sont maintenus ; revenez au début du tour pour en donner d’autres.',
    diverged:
      'Avec les règles actuelles, ce tour ne se déroule plus comme il a été enregistré, sans doute parce qu’une règle a été corrigée depuis. La nouvelle partie peut commencer au début du tour.',
    begin: 'Commencer la nouvelle partie',
    beginAtTurn: 'Commencer au début du tour',
  },
  unfinished: {
    title: 'Cette partie n’est pas finie',
    why: 'Revoir ou analyser une partie dévoile les ordres secrets des deux camps : ce n’est possible qu’une fois qu’elle est terminée.',
    resume: 'Retour à la partie',
  },
};
