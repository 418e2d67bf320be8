import type { Translation } from '../../catalogue.ts';
import type { game as english } from '../../en/app/game.ts';

export const game: Translation<typeof english> = {
  crashed:
    'Un défaut de l’application empêche d’afficher cette partie. Exportez-la pour la garder, ou pour signaler le défaut.',
  close: 'Fermer',
  export: 'Exporter',
  turn: 'Tour {{turn}}, {{hour}}',
  log: 'Journal',
  news: 'À l’instant',
  counters: 'Pions à choisir',
  banner: {
    turn: 'tour {{turn}}/{{last}}',
    flag: '{{hex}} : {{side}}',
    menu: 'Menu',
    markers: 'MA joués',
    noMarker: 'Aucun MA joué',
  },
  board: {
    map: 'Carte du champ de bataille',
    zoomIn: 'Agrandir',
    zoomOut: 'Réduire',
    fit: 'Voir toute la carte',
  },
  step: {
    deploy: 'Mise en place',
    orders: 'Ordres',
    pick: 'Initiative',
    status: 'Statut',
    fire: 'Tir',
    move: 'Mouvement',
    combat: 'Combat',
    salvo: 'Salve',
    commander: 'Généraux',
  },
  controls: {
    undo: 'Annuler',
    endStep: 'Fin d’étape',
    endActivation: 'Fin d’activation',
    final: 'Ne peut pas être annulé',
    forgoes: {
      attacks: 'sans attaquer',
      everything: 'sans avoir agi',
    },
  },
  handOver: {
    title: {
      french: 'Passez l’écran au joueur français',
      allied: 'Passez l’écran au joueur anglo-allié',
    },
    why: 'Les ordres sont secrets : l’autre joueur détourne les yeux jusqu’à ce qu’ils soient scellés.',
    ready: {
      french: 'Donner les ordres français',
      allied: 'Donner les ordres anglo-alliés',
    },
  },
  secrets: {
    hold: 'Maintenir pour voir ses ordres',
    title: '{{side}} : secrets de ce tour',
    groups: 'Groupes avec Ordres Reçus',
    markers: 'MAC dans le bol',
    none: 'Aucun',
  },
  inspector: {
    title: 'L’hexagone désigné',
    empty: 'Survolez ou touchez un hexagone pour voir son terrain et ses pions.',
    level: 'niveau {{level}}',
    toward: '{{feature}} vers {{hexes}}',
    facing: 'face {{facing}}',
    square: 'en carré',
    demoralised: 'formation démoralisée',
    status: {
      ordered: 'Ordres Reçus',
      unordered: 'Sans Ordres',
    },
    commander: '{{name}} : {{orders}} ordres, rayon {{range}}',
  },
  feature: {
    road: 'Route',
    track: 'Chemin',
    stream: 'Ruisseau',
    ravine: 'Ravin',
  },
  unitType: {
    infantry: 'infanterie',
    'light-cavalry': 'cavalerie légère',
    'heavy-cavalry': 'cavalerie lourde',
    'foot-artillery': 'artillerie à pied',
    'horse-artillery': 'artillerie à cheval',
  },
  rating: {
    strength: 'Force',
    cohesion: 'Coh.',
    engagement: 'Eng.',
    range: 'Portée',
    movement: 'Mouv.',
  },
  score: {
    title: 'Score actuel',
    final: 'Score final',
    pointsFor: 'Points pour',
    result: {
      french: 'Victoire française',
      allied: 'Victoire anglo-alliée',
      draw: 'Partie nulle',
    },
    item: {
      eliminated: 'Unités ennemies éliminées',
      routed: 'Unités ennemies en déroute',
      objectives: 'Objectifs tenus',
      reserves: 'Réserves ennemies engagées',
      total: 'Total',
    },
    margin: 'Il faut au moins {{margin}} points d’avance à la fin pour gagner ; sinon la partie est nulle.',
    losses: '{{side}}, unités perdues : {{units}}.',
  },
};
