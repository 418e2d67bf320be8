import type { Translation } from '../../catalogue.ts';
import type { reference as english } from '../../en/app/reference.ts';

export const reference: Translation<typeof english> = {
  title: 'Tables',
  page: {
    terrain: 'Terrain',
    combat: 'Combat',
    command: 'Commandement',
    options: 'Options',
    track: 'Tours',
    armies: 'Armées',
  },
  armies: {
    key: 'Un pion se lit force, cohésion, mouvement ; le petit chiffre est l’engagement, ou la portée des canons. Désignez-en un sur la carte pour le statut de chaque valeur.',
    key_touch:
      'Un pion se lit force, cohésion, mouvement ; le petit chiffre est l’engagement, ou la portée des canons. Un appui long sur un pion de la carte donne le statut de chaque valeur.',
    losses:
      'Unités perdues : {{lost}} sur {{units}}. Force perdue : {{lostStrength}} sur {{strength}}. En déroute : {{routed}}.',
    division: 'division {{name}}',
    reserve: 'réserve non engagée',
    due: 'dès le tour {{turn}}',
  },
  standing: {
    printed: 'imprimé dans les règles du jeu',
    series: 'attesté pour la série',
    parent: 'repris du système d’origine, Triumph & Glory',
    reconstructed: 'reconstitué pour cette édition',
  },
  options: 'Règles optionnelles de cette partie',
  yes: 'oui',
  no: 'non',
  barred: 'interdit',
  band: {
    atMost: '{{to}} ou moins',
    between: '{{from}} à {{to}}',
    atLeast: '{{from}} ou plus',
  },
  terrain: {
    title: 'Terrain : coûts de mouvement et effets',
    slope: 'Par niveau monté',
    column: {
      infantry: 'Infanterie',
      cavalry: 'Cavalerie',
      guns: 'Artillerie',
      commander: 'Général',
      fire: 'Tir',
      shock: 'Choc',
      blocksSight: 'Bloque la vue',
      charge: 'Charge',
      square: 'Carré',
    },
  },
  movement: {
    title: 'Mouvement et empilement',
    commanderRoad: 'Route, pour un général',
    forcedMarchRate: 'Marche forcée : mouvement',
    forcedMarchDistance: 'Marche forcée : interdite jusqu’à cette distance d’un ennemi',
    throughFriends: 'Traverser des unités amies',
    leaveZone: 'Quitter une zone de contrôle ennemie',
  },
  stacking: {
    troops: 'Unités d’infanterie ou de cavalerie par hexagone',
    strength: 'Leur force totale maximale',
    batteries: 'Batteries par hexagone',
    batteriesWithTroops: 'Batteries avec des troupes',
  },
  fire: {
    results: 'Tir : dé modifié',
    modifiers: 'Tir : ajouter la force de la batterie, le terrain et ceci',
    range: 'à {{from}} hexagones ou plus',
  },
  shock: {
    results: 'Choc : dé modifié',
    ratios: 'Choc : rapport de forces',
    worse: 'pire',
    modifiers: 'Choc : ajouter l’écart de cohésion, le terrain et ceci',
    modifier: {
      rear: 'tous les attaquants sur l’arrière',
      frontAndRear: 'attaquants de front et sur l’arrière',
      cavalryOnSquare: 'cavalerie seule contre un carré',
      othersOnSquare: 'autre attaque contre un carré',
      fromVillage: 'tous les attaquants en village ou en ferme',
    },
    openFlank: 'tous les attaquants de front, et un flanc découvert',
    heavy: 'charge de cavalerie lourde',
    light: 'charge de cavalerie légère',
  },
  tests: {
    title: 'Tests : un dé de 0 à 9, au plus égal à la valeur',
    closeSquare: 'former le carré contre une charge rapprochée',
    rallyRouted: 'ralliement d’une unité en déroute',
    rallyCommander: 'ralliement près du général',
  },
  command: {
    commanders: 'Généraux',
    rating: {
      orders: 'Ordres',
      range: 'Rayon',
      modifier: 'Initiative',
      movement: 'Mouvement',
    },
    fromTurn: 'Dès le tour',
    uses: 'Emplois restants avant ce tour',
    formations: 'Marqueurs de formation',
    markersFrom: 'Marqueurs dès les tours',
    divisions: 'Paires de marqueurs de division',
  },
  track: {
    title: 'Tours et renforts',
    arrival: '{{name}}, par {{hex}}',
    reserve: '{{name}}, par {{hex}}, une fois engagé',
  },
};
