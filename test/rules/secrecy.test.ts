import { describe, expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { enemyOf, SIDE_NAMES, SIDES, type Side } from '../../src/battle/index.ts';
import { writeSituation, type GameRecord } from '../../src/record/index.ts';
import {
  copyGame,
  deciders,
  decisionOf,
  isSeenBy,
  markersOf,
  orderOptions,
  Random,
  refusalOf,
  type ActionOf,
  type Chance,
  type GameEvent,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { newTable, playUntil } from '../support/games.ts';

/** Rolls from a stream, and draws the listed markers in order for as long as the cup has them. */
function script(dice: Random, draws: readonly number[]): Chance {
  const left = [...draws];
  return {
    roll: () => dice.roll(),
    draw(cup) {
      while (left.length > 0 && !cup.includes(left[0])) left.shift();
      return Math.max(0, cup.indexOf(left.shift()!));
    },
    copy: () => script(dice.copy(), left),
  };
}

function fork(record: GameRecord, chance: Chance) {
  const twin = Table.resume({
    ...record,
    entries: [...record.entries],
    checkpoints: [...record.checkpoints],
  });
  twin.record.game = copyGame(record.game, chance);
  return twin;
}

/** Two games at a phase A, in which `keeper` is about to seal different secrets, with the same dice and draws. */
function twins(keeper: Side, number: number) {
  const random = Random.from(`secrets ${keeper} ${number}`);
  const player = new Brawler(random);
  const turn = 3 + (number % 7);
  const table = newTable(`secrets ${number}`, number % 3 === 0 ? 'QB2' : 'QB1');
  playUntil(table, `${number}`, (game) => game.position.turn === turn && decisionOf(game)!.kind === 'orders');
  const { game } = table.record;
  // Uses already spent are public; giving them back brings the special markers into more of the trials.
  game.play.spent = [];

  const orders = () => player.decide(table.view(keeper), keeper) as ActionOf<'orders'>;
  // In half the trials both cups hold every special marker, so that statuses stay secret under them.
  const shared = number % 2 === 0 ? { specials: orderOptions(game, keeper).specials } : {};
  const one = { ...orders(), ...shared };
  // Reserves are no secret once both sides have sealed.
  const other = { ...orders(), ...shared, reserves: one.reserves };

  const rest = markersOf(game, keeper, other);
  const common = markersOf(game, keeper, one).filter((marker) => rest.includes(marker));
  const open = markersOf(game, enemyOf(keeper), { pair: null, specials: [] });
  const chance = script(Random.from(`dice ${number}`), random.shuffled([...common, ...open]));
  return {
    tables: [fork(table.record, chance.copy()), fork(table.record, chance.copy())],
    secrets: [one, other],
    player,
  };
}

/** Whether the first two events that differ do so because a rule shows a secret. */
function isReveal(a?: GameEvent, b?: GameEvent) {
  // A status is shown, the turn ends, or the cups, once what they share is drawn, give different markers.
  return a?.type === b?.type && ['status', 'revealed', 'marker'].includes(a!.type);
}

/** Plays both games alike until a rule tells them apart. Returns how, and after how many actions. */
function playInStep(keeper: Side, number: number) {
  const { tables, secrets, player } = twins(keeper, number);
  const { turn } = tables[0].record.game.position;
  for (
    let actions = 0;
    tables[0].record.game.position.turn === turn && decisionOf(tables[0].record.game);
    actions++
  ) {
    const side = deciders(tables[0].record.game).at(number % 4 < 2 ? 0 : -1)!;
    const sealing = side === keeper && decisionOf(tables[0].record.game)!.kind === 'orders';
    const action = player.decide(tables[0].view(side), side);
    // The keeper's own options rest on its secrets; what it then does in the open is no leak.
    if (side === keeper && !sealing && refusalOf(tables[1].record.game, side, action))
      return { end: 'choice', actions };

    const seen = tables.map((table, i) => {
      const before = table.record.entries.length;
      expect(table.act(side, sealing ? secrets[i] : action)).toBeNull();
      const events = table.record.entries.slice(before).flatMap((entry) => entry.events);
      return events.filter((event) => isSeenBy(event, enemyOf(keeper)));
    });
    const longer = seen[0].length > seen[1].length ? seen[0] : seen[1];
    const split = longer.findIndex((_, i) => JSON.stringify(seen[0][i]) !== JSON.stringify(seen[1][i]));
    if (split >= 0) {
      const pair = seen.map((events) => events[split]);
      expect(isReveal(pair[0], pair[1]), JSON.stringify(pair)).toBe(true);
      return { end: pair[0].type, actions };
    }
    for (const viewer of [enemyOf(keeper), null]) {
      const [a, b] = tables.map((table) => {
        const { battle, scenario, ...data } = table.view(viewer);
        return JSON.stringify([battle.data.id, scenario.id, data, table.undoer]);
      });
      expect(a).toBe(b);
    }
  }
  return { end: 'same', actions: 0 };
}

describe("1.A a side's secrets", () => {
  test.each(SIDES.map((side) => [SIDE_NAMES[side], side] as const))(
    'of the %s leave the enemy and a spectator byte-identical views and events until a rule shows them',
    (_, keeper) => {
      const trials = Array.from({ length: 56 }, (_, number) => playInStep(keeper, number));
      // A special marker is seldom the first difference to show.
      while (trials.length < 400 && !trials.some(({ end }) => end === 'marker'))
        trials.push(playInStep(keeper, trials.length));
      expect(trials.map(({ end }) => end)).toEqual(expect.arrayContaining(['status', 'marker']));
      expect(trials.reduce((sum, { actions }) => sum + actions, 0)).toBeGreaterThan(1000);
    },
  );

  test('are in its own view and events alone, and no view holds the cup or the seed', () => {
    const table = playUntil(newTable('own'), 'own', (game) => game.play.activation !== null);
    for (const viewer of [...SIDES, null]) {
      const view = table.view(viewer);
      expect(Object.keys(view).sort()).toEqual(['battle', 'play', 'position', 'scenario', 'secrets', 'side']);
      expect(view.secrets.map((orders) => orders !== null)).toEqual(SIDES.map((side) => side === viewer));
      expect(JSON.stringify(writeSituation(view))).not.toContain(table.record.seed);
      const planned = table.events(viewer).flatMap((event) => (event.type === 'planned' ? [event.side] : []));
      expect(planned).toEqual(viewer === null ? [] : [viewer]);
    }
  });
});
