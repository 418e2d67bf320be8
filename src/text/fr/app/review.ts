import type { Translation } from '../../catalogue.ts';
import type { review as english } from '../../en/app/review.ts';

export const review: Translation<typeof english> = {
  title: 'Analyse',
  open: 'Analyser la partie',
  working: 'L’état-major refait la bataille…',
  failed: 'L’analyse s’est arrêtée avant la fin. La partie elle-même est intacte.',
  mapKeys: 'Les flèches déplacent un curseur sur la carte.',
  retry: 'La relancer',
  gaps_one:
    'Une partie du tour {{turns}} ne se rejoue plus comme elle a été notée, sans doute parce qu’une règle a été corrigée depuis. L’analyse la laisse de côté.',
  gaps_other:
    'Des passages des tours {{turns}} ne se rejouent plus comme ils ont été notés, sans doute parce qu’une règle a été corrigée depuis. L’analyse les laisse de côté.',
  crowded_one: 'Une activation offre trop de coups possibles pour être jugée.',
  crowded_other: '{{count}} activations offrent trop de coups possibles pour être jugées.',
  points_one: '{{points}} point',
  points_other: '{{points}} points',
  chances: {
    title: 'Les chances de chaque camp',
    at: '{{frenchArmy}} {{french}}, nul {{draw}}, {{alliedArmy}} {{allied}}',
    draw: 'Nul',
    turn: 'Après',
  },
  turning: {
    title: 'Les tournants',
    none: 'Aucune activation n’a fait basculer cette partie à elle seule.',
    swing: '{{side}} : les chances de victoire passent de {{from}} à {{to}}.',
    escape: '{{side}} : le risque de défaite passe de {{from}} à {{to}}.',
    lost: 'Déroutes et éliminations : {{units}}.',
    taken_one: '{{hexes}} change de mains.',
    taken_other: '{{hexes}} changent de mains.',
    cause: {
      dice: 'C’est surtout le fait des dés.',
      draws: 'C’est surtout le fait du marqueur tiré ensuite.',
      french: 'C’est surtout le fait du jeu français.',
      allied: 'C’est surtout le fait du jeu anglo-allié.',
      namedArmy: 'C’est surtout le fait du jeu {{army.of}}.',
      rest: 'Ce passage n’a pas pu être analysé.',
    },
  },
  mistakes: {
    title: 'Les décisions les plus coûteuses',
    note: 'Chacune est jugée sur ce que son camp savait alors, avant les dés.',
    none: 'Aucune décision n’a coûté assez cher pour qu’on la relève.',
    chosen: 'Joué : « {{course}} »',
    played: 'Joué',
    better: 'Mieux',
    show: 'Montrer sur la carte',
    threat: 'La riposte ennemie',
    again: 'Retenter à partir d’ici',
    watch: 'Revoir ce moment',
  },
  course: {
    stay: 'Laisser {{units}} sur place.',
    turn: 'Orienter {{units}} face au {{facing}}.',
    pass: {
      move: 'Finir le mouvement sans déplacer {{units}}.',
      fire: 'Ne pas tirer.',
      attack: 'Ne pas attaquer.',
      advance: 'Ne pas avancer.',
      evade: 'Tenir sur place.',
      square: 'Rester en ligne.',
      counterCharge: 'Attendre la charge de pied ferme.',
    },
  },
  reason: {
    guns: 'Les pièces restent sans soutien en {{hex}}, et l’ennemi peut les attaquer avec {{foes}}. Un choc perdu les élimine.',
    trapped:
      'En {{hex}}, aucun recul possible pour {{units}} : si l’ennemi attaque avec {{foes}} et l’emporte, c’est l’élimination.',
    hemmed:
      'En {{hex}}, si l’ennemi attaque avec {{foes}}, il ne reste pour {{units}} qu’un recul en zone de contrôle, au prix d’un niveau.',
    charge: 'C’est inviter la charge : l’ennemi peut lancer {{foes}} sur {{units}}, en {{hex}}.',
    rear: 'L’arrière est découvert en {{hex}} : l’ennemi peut prendre {{units}} à revers avec {{foes}}.',
    frontAndRear: 'En {{hex}}, l’ennemi peut prendre {{units}} de front et à revers avec {{foes}}.',
    openFlank: 'Un flanc reste en l’air en {{hex}} : l’ennemi peut y attaquer {{units}} avec {{foes}}.',
    front: 'C’est exposer {{units}} en {{hex}}, où l’ennemi peut attaquer avec {{foes}}.',
    objectiveOpen: 'L’objectif {{hex}} reste vide, et l’ennemi peut y entrer sans combattre avec {{foes}}.',
    objectiveLeft: 'L’objectif {{hex}} reste sans garnison.',
    objectiveMissed: 'L’objectif {{hex}} était à prendre.',
    back: 'En {{hex}}, c’est laisser {{units}} le dos ou le flanc tourné à un ennemi tout proche : {{foes}}.',
    rally: 'En restant sur place, on pouvait tenter de rallier {{units}}.',
    cover: 'Le terrain couvrait mieux {{units}} en {{hex}}.',
    placement:
      'Aucune menace précise n’est en cause : l’ordinateur juge l’autre position plus utile pour {{units}}.',
    badOdds: 'Une attaque hasardeuse : {{chance}} de chances d’enlever {{hex}}.',
    weakAttack:
      'L’attaque sur {{hex}} pouvait être plus forte : {{chance}} de chances de succès, quand on pouvait en avoir {{instead}}.',
    betterTarget:
      'L’attaque sur {{hex}} a {{chance}} de chances de succès, quand une autre en avait {{instead}}.',
    garrisonAttacks: 'Gagnée ou perdue, l’attaque peut faire sortir la garnison de l’objectif {{hex}}.',
    escortAttacks: 'Gagnée ou perdue, l’attaque peut laisser {{units}} sans soutien en {{hex}}.',
    costlyAttack:
      'L’attaque sur {{hex}} a {{chance}} de chances de succès, mais, toutes issues comptées, elle rapporte moins que l’autre choix.',
    attackMissed:
      'Une occasion manquée : lancer {{units}} sur {{foes}}, avec {{chance}} de chances d’enlever {{hex}}.',
    shotMissed: 'Il y avait plus à gagner en tirant sur {{foes}}.',
    noSquare:
      'La charge sur {{hex}} a {{chance}} de chances d’enfoncer une ligne, et {{instead}} contre un carré.',
    rashSquare:
      'Le carré a {{chance}} de chances de se former en {{hex}}, et un échec coûte un niveau. La ligne risquait moins.',
    stood:
      'En {{hex}}, la cavalerie pouvait se dérober à une infanterie qui a {{chance}} de chances de la battre.',
    evaded:
      'C’est céder {{hex}} à une attaque qu’il valait mieux recevoir : elle a {{chance}} de chances de succès.',
    noCounterCharge:
      'La charge sur {{hex}} a {{chance}} de chances contre une cavalerie à l’arrêt, et {{instead}} si elle est contre-chargée.',
    rashCounterCharge:
      'Contre-charger depuis {{hex}} impose ensuite un test de cohésion, pour un gain trop faible.',
    reserveDear:
      'Engager {{formation}} donne {{points}} à l’ennemi, plus que ce renfort ne devrait en reprendre.',
    reserveKept: 'Engager {{formation}} devait rapporter plus que son prix, {{points}}.',
    unordered:
      'Un ordre servait davantage au groupe qui comprend {{units}}. Sans ordres, son mouvement est réduit et il doit réussir un test pour attaquer.',
    pick: 'Il y avait plus à gagner en ouvrant le tour avec {{formation}}.',
  },
  ifWon: 'Même la victoire se paie, puisque les attaquants doivent avancer.',
  odds: 'Chances de l’ennemi dans ce choc : {{chance}}.',
  oddsInstead: 'Chances de l’ennemi dans ce choc : {{chance}}, contre {{instead}} après le meilleur coup.',
  split: {
    title: 'La chance et le jeu',
    start: 'Écart attendu au départ',
    margin: 'Écart final',
    cause: {
      dice: 'Dés',
      draws: 'Tirages et initiative',
      french: 'Jeu français',
      allied: 'Jeu anglo-allié',
      namedArmy: 'Jeu {{army.of}}',
      rest: 'Non joué ou non analysé',
    },
    level: 'égalité',
    lead: '{{side}} +{{points}}',
    verdict: 'La chance : {{luck}}. Le jeu : {{play}}.',
    note: 'En points de victoire ; la somme des lignes donne l’écart final. La chance est ce qui est sorti, moins la moyenne de tout ce qui pouvait sortir. Le jeu est le reste de ce qui a changé aux décisions d’un camp, par rapport à ce qu’attendait l’ordinateur.',
  },
};
