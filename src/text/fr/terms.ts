import type { Translation } from '../catalogue.ts';
import type { terms as english } from '../en/terms.ts';

export const terms: Translation<typeof english> = {
  side: {
    french: 'Français',
    allied: 'Anglo-alliés',
  },
  hour: '{{hour}} h',
  facing: {
    N: 'N',
    NE: 'NE',
    SE: 'SE',
    S: 'S',
    SW: 'SO',
    NW: 'NO',
  },
  terrain: {
    clear: 'Clair',
    woods: 'Bois',
    village: 'Village',
    farm: 'Ferme',
    hedge: 'Haie',
    pond: 'Étang',
  },
  step: {
    goodOrder: 'bon ordre',
    disordered: 'désordre',
    routed: 'déroute',
    eliminated: 'éliminée',
  },
  standing: {
    printed: 'imprimé',
    series: 'série',
    reconstructed: 'reconstitué',
  },
  fireResult: {
    miss: 'sans effet',
    test: 'TdC',
    loss: 'perte d’un niveau',
  },
  shockResult: {
    defeat: 'les attaquants perdent un niveau et reculent',
    repulse: 'les attaquants reculent et font un TdC',
    success: 'les défenseurs reculent et font un TdC',
    breakthrough: 'les défenseurs perdent un niveau et reculent',
  },
  modifier: {
    strength: 'force',
    terrain: 'terrain',
    square: 'carré',
    range: 'portée',
    counterBattery: 'contre-batterie',
    ratio: 'rapport de forces',
    cohesion: 'cohésion',
    rear: 'arrière',
    frontAndRear: 'front et arrière',
    charge: 'charge',
    counterCharge: 'contre-charge',
    fromVillage: 'depuis un village',
    hexside: 'ruisseau ou ravin',
    slope: 'pente',
    closeCharge: 'charge rapprochée',
    salvo: 'tir de salve',
    routed: 'déroute',
    commander: 'général',
  },
  marker: {
    formation: 'MA {{name}}',
    division: 'MAC de division {{name}}',
    special: 'MAC {{name}}',
  },
};
