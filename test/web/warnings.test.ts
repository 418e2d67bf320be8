import { expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { withEdition, type Side } from '../../src/battle/index.ts';
import { deciders, decisionOf, Random, sampleGame, viewOf, type Game } from '../../src/rules/index.ts';
import { NO_STANDING_ORDERS } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { decidingAt } from '../../src/web/play/decisions/deciding.ts';
import { NOTHING, type Selection } from '../../src/web/play/decisions/offer.ts';
import { WarningTracker } from '../../src/web/play/warnings/warning-tracker.ts';
import { JAGERS, LANCERS, LIGNE, march } from '../support/cast.ts';
import { newTable } from '../support/games.ts';

const english = createText('en');

/** As two people at one screen would have it. */
function decidingIn(game: Game, side: Side, selection: Partial<Selection> = {}, text = english) {
  const context = { side, view: viewOf(game, side), shown: viewOf(game, null), text };
  return decidingAt({ ...context, selection: { ...NOTHING, ...selection } }, NO_STANDING_ORDERS);
}

test('a move, an advance, a recoil and an evasion each show their danger, in whole sentences, whatever the secrets', () => {
  const met = new Set<string>();
  const wanted = ['move', 'advance', 'recoil', 'evade'];
  const random = Random.from('other worlds');
  for (let number = 0; number < 12 && !wanted.every((kind) => met.has(kind)); number++) {
    const table = newTable(`dangers ${number}`);
    const player = new Brawler(Random.from(`dangers ${number}`));
    for (let side: Side | undefined; (side = deciders(table.record.game).at(0)) !== undefined;) {
      const { game } = table.record;
      const { kind } = decisionOf(game)!;
      const action = player.decide(table.view(side), side);
      const dangersIn = (world: Game, text = english) => {
        const selection = action.type === 'move' ? { units: action.units, to: action.to } : {};
        const { offer } = new WarningTracker().warn(decidingIn(world, side!, selection, text), null);
        const pointed = kind === 'evade' ? offer.highlights!.map(({ hex }) => offer.preview!(hex)!) : [];
        return [offer, ...pointed].flatMap(({ captions }) =>
          captions!.filter(({ mark }) => mark === 'danger'),
        );
      };
      // Under a special marker, where a unit may go at all rests on its secret status.
      const isPlain = action.type === 'move' && action.units.every((unit) => game.play.status[unit] !== 0);
      const dangers =
        wanted.includes(kind) && (kind !== 'move' || isPlain) && !met.has(kind) ? dangersIn(game) : [];
      if (dangers.length > 0) {
        met.add(kind);
        expect(dangersIn(sampleGame(table.view(null), random))).toEqual(dangers);
        for (const { title, text } of [...dangers, ...dangersIn(game, createText('fr'))])
          expect(`${title} ${text}`).toMatch(/^Danger (at|en) \d{4}[^{}]+\d\s?%[^{}]+\.$/);
      }
      table.act(side, action);
    }
  }
  expect([...met].sort()).toEqual(wanted.toSorted());
});

test('past the movement step, an oversight that Undo could mend is on screen before an attack makes it final', () => {
  const d = march(
    { [JAGERS]: '0912 S', [LIGNE]: '1212 N', [LANCERS]: '0905 N' },
    { edit: (data) => void Object.assign(data, withEdition(data, 'second')) },
  );
  d.move(JAGERS, '1112', 'S').pass();
  const marks = (events: Game['events']) =>
    new WarningTracker()
      .warn(decidingIn(d.game, 1), events)
      .offer.captions!.map(({ title, advice }) => `${title} ${advice}`);
  expect(d.prompt).toBe('allied combat');
  expect(marks(d.game.events)).toEqual([
    '0912 is left open to the enemy. With Undo, you could still leave 27 Jagers hollandais at 0912.',
  ]);
  expect(marks(null)).toEqual([]);
});
