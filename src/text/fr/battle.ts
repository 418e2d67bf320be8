import type { Translation } from '../catalogue.ts';
import type { battle as english } from '../en/battle.ts';
import { fault } from './battle/fault.ts';
import { item, sheet } from './battle/item.ts';
import { setting } from './battle/setting.ts';
import { word } from './battle/word.ts';

export const battle: Translation<typeof english> = {
  at: '{{place}} : {{cause}}',
  also: 'Voir aussi {{place}}.',
  didYouMean: 'Vouliez-vous dire « {{suggestion}} » ?',
  place: {
    row: 'ligne {{row}}',
    column: 'colonne « {{column}} »',
    line: 'ligne {{row}}',
    character: 'colonne {{column}}',
  },
  value: {
    yes: 'oui',
    no: 'non',
    barred: 'interdit',
    none: 'néant',
  },
  part: {
    origin: 'Une autre bataille',
    battle: 'Bataille',
    grid: 'Grille',
    hexes: 'Hex',
    hexsides: 'Côtés d’hex',
    roads: 'Routes et chemins',
    labels: 'Noms sur la carte',
    units: 'Pions',
    formations: 'Formations',
    commanders: 'Généraux',
    markers: 'Marqueurs spéciaux',
    charts: 'Tables',
    scenarios: 'Scénarios',
  },
  difference: {
    changed: '{{subject}} : {{from}} → {{to}}',
    added: '{{subject}} : ajout',
    addedAs: '{{subject}} : ajout ({{to}})',
    removed: '{{subject}} : suppression',
    removedWas: '{{subject}} : suppression ({{from}})',
    reordered: '{{subject}} : dans un autre ordre',
    another: '« {{name}} » a sa propre carte, ses pions et ses scénarios. Rien n’en vient du jeu imprimé.',
    ratio: 'Choc à {{ratio}}',
    against: ' contre ',
    range_one: 'Tir à partir de {{count}} hexagone',
    range_other: 'Tir à partir de {{count}} hexagones',
    firstEdition: 'Première édition de ces règles : {{options}}',
    between: ' ; ',
    andMore: '{{named}} et {{count}} de plus',
  },
  fault,
  item,
  sheet,
  setting,
  word,
};
