import type { Translation } from '../../catalogue.ts';
import type { warnings as english } from '../../en/app/warnings.ts';

export const warnings: Translation<typeof english> = {
  danger: 'Danger en {{hex}}.',
  dangerFacing: 'Danger en {{hex}}, face au {{facing}}.',
  attack: {
    shock: {
      front: 'Choc possible par {{units}}',
      openFlank: 'Choc possible sur votre flanc découvert par {{units}}',
      rear: 'Choc possible à revers par {{units}}',
      frontAndRear: 'Choc possible de front et à revers par {{units}}',
    },
    charge: {
      front: 'Charge possible par {{units}}',
      openFlank: 'Charge possible sur votre flanc découvert par {{units}}',
      rear: 'Charge possible à revers par {{units}}',
      frontAndRear: 'Charge possible de front et à revers par {{units}}',
    },
  },
  odds: '{{attack}} : {{wins}} de réussite ({{strength}} contre {{defence}}, dé {{modifier}}).',
  square: 'Contre un carré, {{wins}} ; vous auriez {{forms}} de chances de le former.',
  stake: {
    guns: 'Une artillerie battue sans escorte est perdue.',
    trapped: 'Aucun recul possible : une défaite éliminerait la pile.',
    hemmed: 'Tout recul passe par une zone de contrôle frontale ennemie, et coûte un niveau.',
  },
  condition: {
    ordered: '{{name}} a des Ordres Reçus, et son marqueur peut encore sortir ce tour-ci.',
    ifOrdered: 'Le marqueur {{name}} peut encore sortir ce tour-ci ; on lui suppose des Ordres Reçus.',
    ifTested:
      'Le marqueur {{name}} peut encore sortir ce tour-ci, Sans Ordres ; on suppose son test d’initiative réussi.',
    nextTurn: '{{name}} n’a plus de marqueur avant le prochain tour ; on lui suppose alors des Ordres Reçus.',
  },
  safer: 'Face au {{facings}}, le risque tombe à {{wins}}.',
  oversight: {
    objective: 'L’objectif {{hex}} reste ouvert à l’ennemi.',
    guns: 'Votre artillerie en {{hex}} reste sans escorte.',
    trapped: 'Votre pile en {{hex}} risque de ne pas pouvoir reculer.',
    rear: 'Votre pile en {{hex}} s’expose à une charge à revers.',
  },
  taker_one: '{{units}} pourrait le prendre sans combat, soit {{count}} point d’écart.',
  taker_other: '{{units}} pourrait le prendre sans combat, soit {{count}} points d’écart.',
  remedy: {
    move: 'porter {{units}} en {{hex}}',
    stay: 'laisser {{units}} en {{hex}}',
    turn: 'orienter {{units}} face au {{facing}}',
  },
  mend: 'Vous pouvez encore {{remedy}}.',
  mendByUndo: 'En annulant, vous pouvez encore {{remedy}}.',
  goOn: 'Corrigez, ou appuyez de nouveau pour passer outre.',
  turnOff: 'Couper les avertissements',
  areOff: 'Les avertissements sont coupés. Rétablissez-les ici ou dans le menu.',
  turnOn: 'Les rétablir',
};
