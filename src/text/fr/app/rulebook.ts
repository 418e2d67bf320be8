import type { Translation } from '../../catalogue.ts';
import type { rulebook as english } from '../../en/app/rulebook.ts';

export const rulebook: Translation<typeof english> = {
  contents: 'Sommaire',
  preface: 'Avant-propos',
  search: 'Chercher une règle',
  found_one: '{{count}} section trouvée.',
  found_other: '{{count}} sections trouvées.',
  none: 'Aucune règle ne correspond à « {{query}} ». Essayez moins de mots, ou le début d’un mot.',
  legend: 'Provenance d’une règle',
  except: 'sauf mention',
  inFull: 'Lire en entier',
  rulings_one: '{{count}} arbitrage',
  rulings_other: '{{count}} arbitrages',
  backTo: 'Retour : {{rule}}',
  backToSearch: 'Retour à la recherche',
  half: 'la moitié',
  noTerrain: 'aucun dans cette bataille',
  uses_one: '{{count}} emploi',
  uses_other: '{{count}} emplois',
};
