import type { Translation } from '../catalogue.ts';
import type { profile as english } from '../en/profile.ts';

export const profile: Translation<typeof english> = {
  group: 'unités {{nationalities}} {{arms}} {{formations}} {{distance}}',
  nationality: {
    french: 'françaises',
    british: 'britanniques',
    kgl: 'de la Légion allemande du roi',
    'dutch-belgian': 'hollando-belges',
    brunswick: 'brunswickoises',
    american: 'américaines',
    austrian: 'autrichiennes',
    hessian: 'hessoises',
    prussian: 'prussiennes',
    russian: 'russes',
    spanish: 'espagnoles',
  },
  otherNationality: 'de nationalité « {{id}} »',
  arm: {
    infantry: 'd’infanterie',
    cavalry: 'de cavalerie',
    guns: 'd’artillerie',
  },
  formations_one: 'de la formation {{names}}',
  formations_other: 'des formations {{names}}',
  distance_one: 'au contact d’un ennemi',
  distance_other: 'à {{count}} hex au plus d’un ennemi',
  all: 'Toutes les {{group}}',
  some_one: 'Une des {{group}}',
  some_other: 'Jusqu’à {{count}} {{group}}',
  act: {
    move: 'se déplacer',
    reducedMove: 'faire un mouvement réduit',
    fire: 'tirer',
    charge: 'charger',
    shock: 'attaquer au choc',
  },
  may_one: '{{who}} peut {{acts}}',
  may_other: '{{who}} peuvent {{acts}}',
  stay_one: '{{who}} reste sur place',
  stay_other: '{{who}} restent sur place',
  inPlace: '{{sentence}}, sans se déplacer',
  mustShock_one: '{{sentence}}, et doit attaquer au choc',
  mustShock_other: '{{sentence}}, et doivent attaquer au choc',
  strikers_one: '{{sentence}} ; l’une d’elles peut {{acts}}',
  strikers_other: '{{sentence}} ; jusqu’à {{count}} d’entre elles peuvent {{acts}}',
  salvo: {
    some_one: 'Une unité ennemie dans le front d’{{group}} en bon ordre fait un test de cohésion',
    some_other:
      'Jusqu’à {{count}} unités ennemies dans le front d’{{group}} en bon ordre font un test de cohésion',
    modified: '{{sentence}} à {{modifier}}',
  },
};
