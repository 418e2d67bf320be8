import type { Translation } from '../../catalogue.ts';
import type { setting as english } from '../../en/battle/setting.ts';

export const setting: Translation<typeof english> = {
  roads: {
    road: 'Coût d’un hex le long d’une route',
    track: 'Coût d’un hex le long d’un chemin',
  },
  command: {
    groupDistance: 'Écart maximal au sein d’un groupe, en hex',
    ordersWithoutCommander: 'Ordres d’un camp sans son général',
  },
  movement: {
    reducedShare: 'Part de son mouvement laissée à une unité Sans Ordres',
    throughFriends: 'Surcoût pour traverser des unités amies',
    leaveZone: 'Surcoût pour quitter une ZdC ennemie',
  },
  stacking: {
    troops: 'Unités d’infanterie ou de cavalerie par hex, au plus',
    strength: 'Force totale maximale des troupes empilées',
    batteries: 'Batteries par hex, au plus',
    batteriesWithTroops: 'Batteries avec des troupes, au plus',
    routed: 'Unités en déroute par hex, au plus',
    mixedNationalities: 'Nationalités dont l’infanterie s’empile entre formations',
  },
  fire: {
    arc: 'Tir : degrés d’arc de chaque côté de l’orientation',
    square: 'Tir : modificateur contre un carré',
    counterBattery: 'Tir : modificateur de contre-batterie',
    bands: {
      test: 'Tir : total minimal pour un TdC',
      loss: 'Tir : total minimal pour la perte d’un niveau',
    },
  },
  shock: {
    worstRatio: 'Choc : modificateur sous le dernier rapport de forces',
    gunsStrength: 'Choc : force de l’artillerie qui se défend seule',
    rear: 'Choc : tous les attaquants sur l’arrière',
    frontAndRear: 'Choc : attaquants de front et sur l’arrière',
    cavalryOnSquare: 'Choc : cavalerie seule contre un carré',
    othersOnSquare: 'Choc : autre attaque contre un carré',
    fromVillage: 'Choc : tous les attaquants en village ou en ferme',
    evadeDistance: 'Choc : longueur d’une esquive, en hex',
    bands: {
      repulse: 'Choc : total minimal pour que les attaquants reculent sans perdre de niveau',
      success: 'Choc : total minimal pour que les défenseurs reculent',
      breakthrough: 'Choc : total minimal pour que les défenseurs perdent un niveau',
    },
  },
  charge: {
    heavy: 'Charge : bonus de la cavalerie lourde',
    light: 'Charge : bonus de la cavalerie légère',
    minDistance: 'Charge : distance minimale, en hex',
    maxDistance: 'Charge : distance maximale, en hex',
    closeDistance: 'Charge : distance jusqu’à laquelle elle est rapprochée',
    closeSquare: 'Charge : modificateur pour former le carré si elle est rapprochée',
  },
  results: {
    recoilDistance: 'Longueur maximale d’un recul, en hex',
    runStepMinimum: 'Coût minimal d’un hex pour une unité en déroute',
    runOffMap: 'Coût pour quitter la carte en déroute',
  },
  rally: {
    routed: 'Ralliement : modificateur d’une unité en déroute',
    commander: 'Ralliement : modificateur près du général',
    commanderDistance: 'Ralliement : distance maximale du général, en hex',
    demoralisedShare: 'Part de ses troupes en déroute ou perdues qui démoralise une formation',
  },
};
