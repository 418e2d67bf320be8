import { describe, expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { FRENCH } from '../../src/battle/index.ts';
import {
  copyGame,
  apply,
  decisionOf,
  inEnemyZone,
  isSpecial,
  Random,
  WAITING,
} from '../../src/rules/index.ts';
import { columnTo } from '../../src/web/play/decisions/column.ts';
import { battle, nextView, tableFor } from '../browser/support/mirror.ts';
import { bacheluToEnter, foyToMove, hex } from '../browser/support/openings.ts';

const isRoad = (at: number) => battle.ground.road.slice(at * 6, at * 6 + 6).includes('road');

describe('a march', () => {
  test('brings a whole formation on, stacked as much as the entry hex demands', () => {
    const table = bacheluToEnter();
    const actions = columnTo(table.view(FRENCH), FRENCH, hex('0912')).map(({ action }) => action);

    expect(table.actAll(FRENCH, actions)).toBeNull();
    const { position, play } = table.view(null);
    expect(play.activation!.units.filter((unit) => position.hex[unit] === WAITING)).toEqual([]);
  });

  test('bound for a road keeps to it, and troops keep a hex each', () => {
    const legs = columnTo(foyToMove().view(FRENCH), FRENCH, hex('2012')).map(({ action }) => action);
    expect(legs).toHaveLength(5);
    expect(legs.filter(({ to }) => !isRoad(to))).toEqual([]);
    const foot = legs.filter(({ units }) => battle.units[units[0]].type === 'infantry');
    expect(new Set(foot.map(({ to }) => to)).size).toBe(4);
  });

  test('is one gesture, which one undo takes back', () => {
    const table = foyToMove();
    const before = table.view(null);
    table.actAll(
      FRENCH,
      columnTo(table.view(FRENCH), FRENCH, hex('2012')).map(({ action }) => action),
    );
    expect(table.view(null).position.hex).not.toEqual(before.position.hex);
    expect(table.undo(FRENCH)).toBe(true);
    expect(table.view(null).position).toEqual(before.position);
    expect(table.view(null).play).toEqual(before.play);
  });

  test('is refused whole if any of its moves is', () => {
    const table = foyToMove();
    const [{ action }] = columnTo(table.view(FRENCH), FRENCH, hex('2012'));
    const { length } = table.record.entries;
    expect(table.actAll(FRENCH, [action, action])?.reason).toBe('alreadyMoved');
    expect(table.record.entries).toHaveLength(length);
  });

  test('toward any hex, at any moment, is legal, rolls nothing and keeps out of enemy zones', () => {
    const table = tableFor('QB1', 'marches');
    const [player, random] = [new Brawler(Random.from('marches')), Random.from('goals')];
    let legs = 0;
    for (let view = nextView(table); view.side !== null; view = nextView(table)) {
      if (decisionOf(view)!.kind === 'move' && !isSpecial(view) && random.below(3) === 0) {
        const game = copyGame(table.record.game);
        for (const { action } of columnTo(view, view.side, random.below(battle.grid.size))) {
          expect(inEnemyZone(game.position, action.to, view.side)).toBe(false);
          expect(apply(game, view.side, action)).toBeNull();
          legs++;
        }
        expect(game.barrier).toBe(table.record.game.barrier);
      }
      table.act(view.side, player.decide(view, view.side));
    }
    expect(legs).toBeGreaterThan(200);
  });
});
