import { expect, test } from 'vitest';
import { FaultLocator } from '../../src/battle/checks/locator.ts';
import { faultOf } from '../../src/battle/faults.ts';
import { checkBattle } from '../../src/battle/index.ts';
import { word } from '../../src/text/en/battle/word.ts';
import { LANGUAGES } from '../../src/text/index.ts';
import { edited, leavesOf, worded } from './edits.ts';

const NAMED = { name: { en: 'Continental Army', fr: 'Armée continentale' }, colour: '#123456' };

test.each(LANGUAGES)(
  'no value of a battle is placed by a rank, an id or a field’s raw name, in %s',
  (language) => {
    const data = edited((own) => Object.assign(own.sides.french, NAMED));
    const whereabouts = new FaultLocator(data);
    // The keys of `standings` are paths, as the author wrote them.
    const paths = leavesOf(data).filter(([field]) => field !== 'standings');
    const wheres = [
      ...new Map(
        paths.map((path) => whereabouts.of(path)).map((each) => [JSON.stringify(each), each]),
      ).values(),
    ];
    const steps = wheres.filter(([field]) => field !== 'charts').flat();
    expect(
      steps.filter((step) => (typeof step === 'string' ? !(step in word) : step['item'] === 'rank')),
    ).toEqual([]);
    const ids = data.units.map(({ id }) => id).join('|');
    const raw = new RegExp(`#\\d|›|{{|[a-z][A-Z][a-z]|_|in the list|de la liste|${ids}`);
    const lines = worded(
      wheres.map((where) => faultOf('missing', {}, { where })),
      language,
    );
    expect(lines.filter((line) => raw.test(line))).toEqual([]);
  },
);

const pack = (data) => data.scenarios[1].arrivals.find(({ counters }) => counters[0].startsWith('pack'));

test.each([
  [
    (data) => (pack(data).hex = '1010'),
    'Scenario QB2, arrival of Pack on turn 5: The entry hex 1010 is not on a map edge.',
    'Scénario QB2, renfort « Pack » du tour 5 : L’hex d’entrée 1010 n’est pas sur un bord de la carte.',
  ],
  [
    (data) => delete pack(data).turn,
    'Scenario QB2, arrival of Pack, turn: A value is needed.',
    'Scénario QB2, renfort « Pack », tour : Il manque une valeur.',
  ],
  [
    (data) => (pack(data).counters[0] = 'nobody'),
    'Scenario QB2, arrival of Pack on turn 5: No unit or commander has the id “nobody”.',
    'Scénario QB2, renfort « Pack » du tour 5 : Aucune unité ni aucun général n’a l’identifiant « nobody ».',
  ],
  [
    (_, qb1) => (qb1.setup['foy-92e-ligne'] = '1505'),
    'Scenario QB1, set-up of 92e ligne (Foy): 92e ligne (foy-92e-ligne) is set up in 1505 (pond), which is impassable to it.',
    'Scénario QB1, placement du pion 92e ligne (Foy) : Le pion 92e ligne (foy-92e-ligne) est placé en 1505 (étang), un hex qui lui est interdit.',
  ],
  [
    (_, qb1) => (qb1.victory.objectives[0].french = -1),
    'Scenario QB1, objective Quatre Bras, Continental Army: −1 is too small: the least is 0.',
    'Scénario QB1, objectif Quatre Bras, Armée continentale : −1 est trop petit : le minimum est 0.',
  ],
  [
    (_, qb1) => (qb1.bans = [{ side: 'french', column: 90, untilTurn: 2 }]),
    'Scenario QB1, column 90 forbidden to the Continental Army: Column 90 is off the map.',
    'Scénario QB1, colonne 90 interdite à l’Armée continentale : La colonne 90 est hors de la carte.',
  ],
  [
    (_, qb1) => (qb1.specialMarkers[0].uses = 0),
    'Scenario QB1, special marker “Ney”, uses: 0 is too small: the least is 1.',
    'Scénario QB1, marqueur spécial « Ney », emplois : 0 est trop petit : le minimum est 1.',
  ],
  [
    (_, qb1) => (qb1.arrivals[4] = 7),
    'Scenario QB1, arrivals, number 5 in the list: Named fields are needed, in { }.',
    'Scénario QB1, renforts, numéro 5 de la liste : Il faut des champs nommés, entre { }.',
  ],
  [
    (data) => (data.map.roads[0].hexes[1] = '0101'),
    'Map, road “Brussels road”: The road is broken: 0112 and 0101 are not neighbours.',
    'Carte, route « Route de Bruxelles » : La route est coupée : 0112 et 0101 ne sont pas voisins.',
  ],
  [
    (data) => (data.charts.shock.ratios[1].modifier = 'x'),
    'Charts, shock, strength ratio 3:1, modifier: “x” is not a number.',
    'Tables, choc, rapport de force 3:1, modificateur : « x » n’est pas un nombre.',
  ],
  [
    (data) => (data.units[0].goodOrder.strength = 0),
    'Counter 2e léger (Bachelu), good order, strength: 0 is too small: the least is 1.',
    'Pion 2e léger (Bachelu), bon ordre, force : 0 est trop petit : le minimum est 1.',
  ],
  [
    (data) => (data.sides.french.colour = 'blue'),
    'Sides, Continental Army, colour: “blue” is not a colour. Write it as #1f4e9c.',
    'Camps, Armée continentale, couleur : « blue » n’est pas une couleur. Écrivez-la sous la forme #1f4e9c.',
  ],
  [
    (_, qb1) => Object.assign(qb1, { setup: {}, arrivals: [], orderedAtStart: [] }),
    'Scenario QB1: The Continental Army has no unit in this scenario.',
    'Scénario QB1 : L’Armée continentale n’a aucune unité dans ce scénario.',
  ],
])('a fault says where it lies: %#', (edit, english, french) => {
  const { faults } = checkBattle(edited((own) => Object.assign(own.sides.french, NAMED), edit));
  const said = (language) => worded(faults.slice(0, 1), language)[0];
  expect([said('en'), said('fr')]).toEqual([english, french]);
});
