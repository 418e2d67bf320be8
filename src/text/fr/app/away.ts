import type { Translation } from '../../catalogue.ts';
import type { away as english } from '../../en/app/away.ts';

export const away: Translation<typeof english> = {
  title: 'En mon absence',
  about:
    'Laissez des instructions, et la partie avance sans vous attendre. Votre adversaire n’en voit rien, et votre journal dit ce qui a été fait.',
  unsent: 'Le serveur est injoignable. Vos changements sont gardés, et compteront dès qu’il les aura reçus.',
  notChanged: 'Vos instructions d’absence n’ont pas été changées.',
  noSubordinates: 'Les subordonnés ne sont pas permis dans cette partie : vos formations vous attendent.',
  acting: 'Vos instructions s’exécutent…',
  note: {
    none: 'Vous n’avez pas laissé d’ordres pour le tour {{turn}}.',
    draft: 'Vos ordres pour le tour {{turn}} ne sont pas encore donnés.',
    given: 'Vos ordres pour le tour {{turn}} sont donnés.',
    left_one: 'Une formation est confiée à son chef.',
    left_other: '{{count}} formations sont confiées à leurs chefs.',
  },
  question: {
    attack: '{{names}} : vous avez demandé à être appelé avant toute attaque.',
    within: '{{names}} : l’ennemi est en deçà de votre limite, ou le serait après les mouvements.',
    reports: '{{names}} : il y a du nouveau.',
    unfit: 'Les ordres donnés d’avance ne conviennent plus : à vous de décider.',
    failed: 'Rien n’a pu être arrêté pour vous à temps : à vous de décider.',
  },
  ahead: {
    title: 'Ordres pour le tour {{turn}}, {{hour}}',
    formations: 'Formations à mettre sous ordres',
    count_one:
      'En l’état, vous aurez {{count}} ordre. Il ira à la première formation cochée qui soit à portée.',
    count_other:
      'En l’état, vous aurez {{count}} ordres. Ils iront au plus gros groupe à portée de chaque formation, dans l’ordre où vous les cochez.',
    rank: '· choix n° {{rank}}',
    first: 'Si j’ai l’initiative, jouer d’abord',
    noFirst: 'Non décidé',
    repeat: 'De même aux tours suivants, sans les marqueurs spéciaux ni les réserves',
    state: {
      none: 'Aucun ordre n’est donné.',
      draft: 'Ils ne compteront qu’une fois donnés.',
      given: 'Donnés. Ils seront scellés dès le début du tour.',
    },
    give: 'Donner ces ordres',
    takeBack: 'N’en donner aucun',
  },
  army: {
    title: 'Quartier général',
    about:
      'L’état-major ne décide que ce que vous n’avez pas écrit, et n’engage jamais ni réserve ni marqueur spécial.',
    orders: 'Les ordres, faute des vôtres',
    pick: 'Le premier marqueur',
    commander: 'Le déplacement du général en chef',
    answer: { ask: 'Me demander', stay: 'Il reste en place', staff: 'L’état-major décide' },
  },
  left: {
    about:
      'Ils n’agissent que si vous ne regardez pas la partie, et ne savent que ce que vous savez. Une activation que vous avez commencée vous reste.',
    leave: 'La confier à son chef',
    leaveAll: 'Les confier toutes à leurs chefs',
    attack: 'M’appeler avant toute attaque (l’artillerie tire quand même)',
    reports: 'M’appeler s’il y a du nouveau dans la mission',
    within: 'M’appeler si l’ennemi approche à',
    never: 'Pas de limite',
    hexes_one: '{{count}} hexagone',
    hexes_other: '{{count}} hexagones',
  },
  mission: {
    kind: 'Mission',
    hex: 'Numéro de l’hexagone',
    wanting: 'Saisissez les quatre chiffres d’un hexagone de la carte. D’ici là : {{mission}}.',
  },
};
