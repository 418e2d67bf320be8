import type { Translation } from '../../catalogue.ts';
import type * as english from '../../en/battle/item.ts';

export const item: Translation<typeof english.item> = {
  rank: 'numéro {{number}} de la liste',
  en: 'en anglais',
  fr: 'en français',
  counter: 'pion {{name}}',
  commander: 'général {{name}}',
  formation: 'formation {{name}}',
  division: 'division {{name}}',
  marker: 'marqueur spécial « {{name}} »',
  road: 'route « {{name}} »',
  stream: 'cours d’eau « {{name}} »',
  place: 'lieu « {{name}} »',
  ratio: 'rapport de force {{attack}}:{{defence}}',
  range: 'ligne de la portée {{from}}',
  scenario: 'scénario {{id}}',
  setUp: 'placement du pion {{name}}',
  arrival: 'renfort « {{name}} » du tour {{turn}}',
  arrivalOf: 'renfort « {{name}} »',
  arrivalOn: 'renfort du tour {{turn}}',
  entryOrder: 'entrée de la formation {{first}} avant {{second}}',
  markers: 'marqueurs de la formation {{name}}',
  reserve: 'réserve {{name}}',
  price: 'coût à partir du tour {{turn}}',
  orderLimit: 'limite d’ordres {{side.of}}',
  ban: 'colonne {{column}} interdite {{side.to}}',
  objective: 'objectif {{name}}',
  briefing: 'briefing du scénario {{id}}',
  advice: 'conseil {{number}}',
  dispatch: 'dépêche du tour {{turn}}',
};

export const sheet: Translation<typeof english.sheet> = {
  name: 'feuille « {{sheet}} »',
  column: 'colonne {{letters}} (« {{column}} »)',
};
