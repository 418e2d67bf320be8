import type { Translation } from '../../catalogue.ts';
import type { standingOrders as english } from '../../en/app/standing-orders.ts';

export const standingOrders: Translation<typeof english> = {
  title: 'Consignes',
  about:
    'Vos consignes répondent pour vous quand on vous attaque, et la partie n’a pas à attendre. Elles valent dès la prochaine question, l’ennemi ne peut pas les lire, et votre journal nomme chacune de celles qui s’appliquent.',
  odds: '« Au-delà de 60 % » veut dire oui si les chances dépassent ce seuil, non dans le cas contraire. Ce sont vos chances de réussir le test pour un carré ou une contre-charge, celles de l’ennemi de gagner le choc pour une esquive. Si les consignes d’une pile divergent, la question vous est posée.',
  army: 'Toutes les formations',
  varies: '(variable)',
  asFormation: '(comme sa formation)',
  noExceptions: 'Exceptions par unité',
  exceptions_one: 'Exceptions : {{count}} unité',
  exceptions_other: 'Exceptions : {{count}} unités',
  atOdds: 'Les consignes de ces unités ne s’accordent pas ici : à vous de décider.',
};
