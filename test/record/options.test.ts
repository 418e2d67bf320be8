import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checksumOf } from '../../src/record/format.ts';
import { isSameGame, openSave, printSave, verifyRecord, writeSave } from '../../src/record/index.ts';
import { isOver } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { playUntil } from '../support/games.ts';
import { BEFORE_SECOND_REACTION, twoHexAttack } from './two-hexes.ts';

describe('a save in the middle of an attack on two hexes', () => {
  const { record } = twoHexAttack();
  const text = printSave(writeSave(record));

  test('names the hexes, opens at the same prompt, and goes on identically', () => {
    expect(JSON.parse(text).state.situation.play).toMatchObject(BEFORE_SECOND_REACTION);
    const reopened = Table.resume(openSave(text));
    expect(isSameGame(reopened.record.game, record.game)).toBe(true);
    expect(reopened.record.game.play).toEqual(record.game.play);
    expect(printSave(writeSave(reopened.record))).toBe(text);
    const [one, other] = [twoHexAttack(), reopened].map((table) => playUntil(table, 'onward').record);
    expect(other.entries).toEqual(one.entries);
    expect([isOver(other.game), verifyRecord(other)]).toEqual([true, null]);
  });

  test.each<[string, (play: ReturnType<typeof JSON.parse>) => unknown, RegExp]>([
    ['no origins', ({ activation }) => delete activation.origins, /activation.origins$/],
    ['an origin off the map', ({ activation }) => (activation.origins[0] = '9999'), /activation.origins.0$/],
    ['the named hex among the others', ({ attack }) => (attack.others = [attack.target]), /attack.others$/],
    ['a hex twice', ({ attack }) => attack.others.push(attack.others[0]), /attack.others$/],
    ['a hex off the map', ({ attack }) => (attack.others = ['9999']), /attack.others.0$/],
    ['the named hex as another', ({ stack, attack }) => (stack.at(-1).hex = attack.target), /stack.\d+.hex$/],
    ['a reaction to no attack', (play) => (play.attack = null), /stack.\d+.hex$/],
    ['a reaction far from the attack', ({ stack }) => (stack.at(-1).hex = '0101'), /state$/],
  ])('with %s is refused, whatever its checksum', (_, damage, where) => {
    const save = JSON.parse(text);
    damage(save.state.situation.play);
    expect(() => openSave(JSON.stringify(save))).toThrow(/inconsistent save: state$/);
    save.state.checksum = checksumOf(save.seed, save.scenario, { ...save.state, checksum: undefined });
    expect(() => openSave(JSON.stringify(save))).toThrow(where);
  });
});

test.each(readdirSync('test/promises/0.1/saves'))(
  'version 1’s %s verifies, and is the same game once written again',
  (name) => {
    const record = openSave(readFileSync(`test/promises/0.1/saves/${name}`));
    const save = writeSave(record);
    expect(save.version).toBe(2);
    const again = openSave(printSave(save));
    expect(isSameGame(again.game, record.game)).toBe(true);
    expect([again.entries, verifyRecord(again)]).toEqual([record.entries, null]);
  },
);
