import { fault } from './battle/fault.ts';
import { item, sheet } from './battle/item.ts';
import { setting } from './battle/setting.ts';
import { word } from './battle/word.ts';

export const battle = {
  at: '{{place}}: {{cause}}',
  also: 'See also {{place}}.',
  didYouMean: 'Did you mean “{{suggestion}}”?',
  place: {
    row: 'row {{row}}',
    column: 'column “{{column}}”',
    line: 'line {{row}}',
    character: 'column {{column}}',
  },
  value: {
    yes: 'yes',
    no: 'no',
    barred: 'barred',
    none: 'none',
  },
  part: {
    origin: 'Another battle',
    battle: 'Battle',
    grid: 'Grid',
    hexes: 'Hexes',
    hexsides: 'Hexsides',
    roads: 'Roads and tracks',
    labels: 'Names on the map',
    units: 'Counters',
    formations: 'Formations',
    commanders: 'Commanders',
    markers: 'Special markers',
    charts: 'Charts',
    scenarios: 'Scenarios',
  },
  difference: {
    changed: '{{subject}}: {{from}} → {{to}}',
    added: '{{subject}}: added',
    addedAs: '{{subject}}: added ({{to}})',
    removed: '{{subject}}: removed',
    removedWas: '{{subject}}: removed ({{from}})',
    reordered: '{{subject}}: listed in another order',
    another:
      '“{{name}}” has a map, counters and scenarios of its own. None of them is from the printed game.',
    ratio: 'Shock at {{ratio}}',
    against: ' to ',
    range_one: 'Fire from {{count}} hex',
    range_other: 'Fire from {{count}} hexes',
    firstEdition: 'First edition of these rules: {{options}}',
    between: '; ',
    andMore: '{{named}} and {{count}} more',
  },
  fault,
  item,
  sheet,
  setting,
  word,
};
