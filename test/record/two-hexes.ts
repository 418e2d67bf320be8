import { readBattle, type BattleData } from '../../src/battle/index.ts';
import { formsOf } from '../../src/record/forms/forms.ts';
import {
  deciders,
  decisionOf,
  legalActions,
  PASS,
  seedFrom,
  type Action,
  type Situation,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { edited } from '../battle/edits.ts';

const LIGNE = 'foy-92e-ligne';

/** A battalion faces two regiments of cavalry, either of which may evade. */
export const TWO_HEXES: BattleData = edited((data, qb1) => {
  const cavalry = data.units.filter(({ formation }) => formation === 'van-merlen').slice(0, 2);
  data.units = [data.units.find(({ id }) => id === LIGNE)!, ...cavalry];
  data.formations = data.formations
    .filter(({ id }) => ['foy', 'van-merlen'].includes(id))
    .map((formation) => ({ ...formation, division: undefined }));
  Object.assign(data, { commanders: [], divisions: [], specialMarkers: [] });
  Object.assign(data.map, { terrain: {}, elevation: {}, streams: [] });
  data.charts.stacking.mixedNationalities = [];
  data.scenarios = [
    {
      ...qb1,
      firstTurn: 8,
      firstInitiative: 'french',
      setup: { [LIGNE]: '1312', [cavalry[0].id]: '1211', [cavalry[1].id]: '1212' },
      orderedAtStart: [LIGNE],
      arrivals: [],
      entryOrder: [],
      markersFromTurn: { foy: [1, 1], 'van-merlen': [1, 1] },
      specialMarkers: [],
      reserves: {},
    },
  ];
});

/** The stored form of `play` once the named hex has stood its ground. */
export const BEFORE_SECOND_REACTION = {
  activation: { units: [LIGNE], origins: ['1312'] },
  attack: { target: '1212', others: ['1211'] },
};

/** The next answer on the way to the second hex's reaction; null once there. */
export function towardSecondReaction(s: Situation): Action | null {
  const decision = decisionOf(s)!;
  if ('hex' in decision) return null;
  if (decision.kind === 'combat')
    return formsOf(s.battle).action.read({ type: 'shock', units: [LIGNE], target: '1212' });
  const [first] = legalActions(s, deciders(s)[0]);
  return decision.kind === 'orders' || decision.kind === 'pick' ? first : PASS;
}

export function twoHexAttack(): Table {
  const battle = readBattle(TWO_HEXES);
  const table = Table.start(battle, battle.scenarios[0], seedFrom('two hexes'));
  for (let action; (action = towardSecondReaction(table.record.game));)
    table.act(deciders(table.record.game)[0], action);
  return table;
}
