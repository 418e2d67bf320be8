import { expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { FACING_NAMES, readBattle, withEdition } from '../../src/battle/index.ts';
import {
  attackersOf,
  deciders,
  defendersOf,
  frontOf,
  frontWith,
  hasSquare,
  Random,
  seedFrom,
  shockModifier,
  strengthOf,
  supportOf,
  unitsIn,
  type ActionOf,
  type Situation,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { charged, CUIRASSIERS, fight, LIGNE, march, NASSAU, strike, water } from '../support/cast.ts';
import type { Drill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';

const rolledModifier = (d: Drill) => d.events('shock')[0].total - d.events('shock')[0].roll;

test.each(
  FACING_NAMES.flatMap(
    (facing, index) =>
      [
        ['clear', facing, index],
        ['woods', facing, index],
        ['farm', facing, index],
      ] as const,
  ),
)(
  '8.3 an attack imagined on a stack that would stand in %s, facing %s, is the one rolled once it does',
  (terrain, facing, index) => {
    const map = { terrain: { [terrain]: ['1212'] }, ...water('stream', ['1312', '1212']) };
    const setting = { options: ['openFlank', 'sixHexZones'] as const, map };
    const before = march({ [LIGNE]: '2012 N', [NASSAU]: '0512 S' }, setting);
    const { game } = before;
    const hex = before.hex('1212');
    const from = 1 << game.battle.grid.direction(hex, before.hex('1312'));
    const defenders = defendersOf(
      game,
      [before.unit(NASSAU)],
      hex,
      frontWith(game.battle, hex, index),
      from,
      false,
    );
    const imagined = shockModifier(game, attackersOf(game, [before.unit(LIGNE)], []), [defenders]);

    const real = fight({ [LIGNE]: '1312 N', [NASSAU]: `1212 ${facing}` }, setting);
    expect(imagined).toBe(rolledModifier(strike(real, LIGNE)));
  },
);

test.each([false, true])('8.3 so is an imagined charge, with a square or not: %s', (square) => {
  const before = march({ [CUIRASSIERS]: '2012 N', [NASSAU]: '1212 S' });
  const { game } = before;
  const [hex, horse] = [before.hex('1212'), [before.unit(CUIRASSIERS)]];
  const from = 1 << game.battle.grid.direction(hex, before.hex('1312'));
  const front = frontOf(game.battle, game.position, hex);
  const defenders = defendersOf(game, [before.unit(NASSAU)], hex, front, from, square);
  const real = charged({ [NASSAU]: square ? '1212 S square' : '1212 S' }, { map: {} });
  expect(shockModifier(game, attackersOf(game, horse, horse), [defenders])).toBe(
    rolledModifier(strike(real, CUIRASSIERS)),
  );
});

/** A shock on one hex, judged before it is declared. */
function imagine(s: Situation, { units, target }: ActionOf<'shock'>): number {
  const { battle, position, play } = s;
  const from = units.reduce(
    (bits, unit) => bits | (1 << battle.grid.direction(target, position.hex[unit])),
    0,
  );
  const chargers = units.filter((unit) => play.activation!.charges.some((charge) => charge.unit === unit));
  const front = frontOf(battle, position, target);
  const defenders = defendersOf(s, unitsIn(position, target), target, front, from, hasSquare(s, target));
  const support = strengthOf(s, supportOf(s, target, defenders.side, from));
  return shockModifier(s, attackersOf(s, units, chargers), [defenders], support);
}

test.each(['first', 'second'] as const)(
  '8.3 so is each plain attack of whole games, in the %s edition',
  (edition) => {
    const battle = readBattle(withEdition(STANDARD.data, edition));
    let compared = 0;
    for (const scenario of battle.scenarios) {
      const table = Table.start(battle, scenario, seedFrom(edition));
      const player = new Brawler(Random.from(edition));
      const { game, entries } = table.record;
      for (let side; (side = deciders(game).at(0)) !== undefined;) {
        const [view, played] = [table.view(side), entries.length];
        const action = player.decide(view, side);
        table.act(side, action);
        const rolled = entries[played].events.find((event) => event.type === 'shock');
        if (action.type !== 'shock' || view.play.attack || !rolled) continue;
        if (rolled.others || rolled.units.length < action.units.length) continue;
        expect(imagine(view, action)).toBe(rolled.total - rolled.roll);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(30);
  },
);
