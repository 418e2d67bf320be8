import { readBattle, scenarioOf, type ArmyData } from '../../src/battle/index.ts';
import { seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { STANDARD } from './field.ts';

const BRITISH: ArmyData = { name: { en: 'British', fr: 'Britanniques' }, colour: '#c8102e' };
const CONTINENTALS: ArmyData = {
  name: { en: 'Continental Army', fr: 'Armée continentale' },
  colour: '#ffffff',
};

/** The words of 1815's armies, but not « rallié » or "rallies". */
export const USUAL_NAMES = /\b(french|allied|allies|français\p{L}*|allié\p{L}*)/giu;

/** The standard battle fought by other armies: one plural, one singular. */
export function otherWar(french = BRITISH, allied = CONTINENTALS) {
  const data = structuredClone(STANDARD.data);
  delete data.briefings;
  delete data.dispatches;
  Object.assign(data, { id: 'brandywine', name: 'Brandywine' });
  Object.assign(data.sides.french, french);
  Object.assign(data.sides.allied, allied);
  for (const each of [...data.formations, ...data.specialMarkers]) {
    const rename = (id: string) => (id === 'french' ? 'hessian' : id);
    if ('nationality' in each) each.nationality = rename(each.nationality);
    else each.nationalities &&= each.nationalities.map(rename);
  }
  return readBattle(data);
}

export function otherWarTable(scenario = 'Gemioncourt', battle = otherWar()) {
  return Table.start(battle, scenarioOf(battle, scenario)!, seedFrom('other war'));
}
