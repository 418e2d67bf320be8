import { expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { readBattle, scenarioOf, type BattleData } from '../../src/battle/index.ts';
import {
  deciders,
  decisionOf,
  isSpecial,
  legalActions,
  PASS,
  Random,
  refusalOf,
  seedFrom,
  targetsOf,
  unitsIn,
  viewOf,
  type Action,
  type Game,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { NOTHING, type Selection } from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { english } from '../browser/support/mirror.ts';
import { STANDARD } from '../support/field.ts';

type Profile = Partial<BattleData['specialMarkers'][number]>;

/** Each with the kinds of action that it must be seen to offer. */
const INVENTED: [string, Profile, Action['type'][]][] = [
  ['no movement', { movement: 'none' }, ['fire', 'shock', 'test']],
  ['guns only', { arms: ['guns'], distance: 5 }, ['fire', 'move']],
  ['two strikers', { strikers: 2, distance: 1, statusFirst: true }, ['fire', 'move', 'shock']],
  ['cavalry that must charge', { arms: ['cavalry'], mustShock: true, shock: false }, ['charge']],
];

function battleWith(profile: Profile) {
  const data = structuredClone(STANDARD.data);
  data.specialMarkers.push({ id: 'invented', name: 'Invented', side: 'french', initiative: 5, ...profile });
  data.scenarios[0].specialMarkers = [{ marker: 'invented', fromTurn: 1, uses: 9 }];
  return readBattle(data);
}

/** What a unit does, whatever the way and the company. */
function deedsOf(action: Action): string[] {
  const units = 'units' in action ? action.units : 'unit' in action ? [action.unit] : [];
  return units.map((unit) => `${action.type} ${unit} ${'target' in action ? action.target : ''}`);
}

/** The deeds of every legal action that some run of clicks comes to. */
function deedsOnScreen(game: Game): Set<string> {
  const [side] = deciders(game);
  const [view, shown] = [viewOf(game, side), viewOf(game, null)];
  const deeds = new Set<string>();
  const selections = new Map<string, Selection>([['', NOTHING]]);
  for (const selection of selections.values()) {
    const offer = offerOf({ side, view, shown, selection, text: english });
    expect(offer.hint).not.toMatch(/^$|{{|app\./);
    const lit = offer.highlights ?? [];
    const hexes = [...lit.filter(({ kind }) => kind !== 'destination'), ...lit.slice(0, 1)];
    const responses = [
      ...(selection === NOTHING ? (offer.ready ?? []) : []).map(
        (unit) => offer.take?.(unit) ?? offer.pick!(view.position.hex[unit], unit),
      ),
      ...hexes.map(({ hex }) => offer.pick!(hex, unitsIn(view.position, hex).at(0) ?? null)),
      ...(offer.choices ?? []).map(({ response }) => response),
      ...(offer.compass?.facings.slice(0, 1).map(offer.compass.choose) ?? []),
    ];
    for (const response of responses) {
      if (response?.kind === 'select') selections.set(JSON.stringify(response.selection), response.selection);
      if (response?.kind === 'act' && !refusalOf(view, side, response.action))
        for (const deed of deedsOf(response.action)) deeds.add(deed);
    }
    if (selection === NOTHING && !refusalOf(view, side, PASS)) expect(offer.pass).toBeTruthy();
  }
  return deeds;
}

test.each(INVENTED)('under a marker of %s, all that a unit may do can be clicked', (name, profile, kinds) => {
  const battle = battleWith(profile);
  const marker = battle.markerById.get('invented')!;
  const met = new Set<string>();
  for (let number = 0; number < 10 && !kinds.every((kind) => met.has(kind)); number++) {
    const table = Table.start(battle, scenarioOf(battle, 'QB1')!, seedFrom(`${name} ${number}`));
    const player = new Brawler(Random.from(`${name} ${number}`));
    for (let side, seen = -1; (side = deciders(table.record.game).at(0)) !== undefined;) {
      const { game } = table.record;
      // The first prompt of each step is enough, and has most to offer.
      const step = game.position.turn * 100 + game.play.stack.length;
      if (game.play.activation && isSpecial(game) && !game.play.attack && step !== seen) {
        seen = step;
        // In the combat step, a test is of use only to a unit that has an enemy to attack.
        const isIdle = (action: Action): boolean =>
          action.type === 'test' &&
          decisionOf(game)!.kind === 'combat' &&
          targetsOf(game, action.unit).length === 0;
        const legal = [...legalActions(game, side)].filter((action) => !isIdle(action));
        const offered = deedsOnScreen(game);
        expect([...new Set(legal.flatMap(deedsOf))].filter((deed) => !offered.has(deed))).toEqual([]);
        for (const { type } of legal) met.add(type);
      }
      const action = player.decide(table.view(side), side);
      const played = action.type === 'orders' && side === 0 ? { ...action, specials: [marker] } : action;
      expect(table.act(side, played)).toBeNull();
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(kinds));
});
