import { expect, test } from 'vitest';
import { ALLIED, checkBattle, fillOf, inkOf, luminanceOf, SIDES } from '../../src/battle/index.ts';
import { counterColoursOf, sideColour } from '../../src/web/board/pieces/colours.ts';
import { STANDARD } from '../support/field.ts';
import { otherWar } from '../support/other-war.ts';

function contrast(...pair: [string, string]) {
  const [dark, light] = pair.map(luminanceOf).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const LEVELS = ['00', '33', '77', 'aa', 'ff'];
const COLOURS = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`)));

test('whatever an army’s colour, what is written in it or on it can be read, in both themes', () => {
  const battle = otherWar();
  const units = battle.formations.flatMap(({ side, units }) => (side === ALLIED ? units[0] : []));
  for (const colour of COLOURS) {
    battle.data.sides.allied.colour = colour;
    const coats = units.map((unit) => counterColoursOf(battle, unit));
    const pairs: [string, string][] = [
      [fillOf(colour), '#ffffff'],
      [fillOf(colour, 'dark'), '#ffffff'],
      [sideColour(battle, ALLIED), '#ffffff'],
      // The darkest paper of the light theme, and the lightest of the dark one.
      [inkOf(colour), '#f8dc8c'],
      [inkOf(colour, 'dark'), '#534014'],
      ...coats.flatMap(({ coat, ink, pale }): [string, string][] => [
        [coat, ink],
        [pale, '#17130d'],
      ]),
    ];
    expect(
      pairs.filter((pair) => contrast(...pair) < 4.5),
      colour,
    ).toEqual([]);
    expect(coats[0].coat).toBe(colour);
    expect(new Set(coats.map(({ coat }) => coat)).size).toBe(4);
  }
});

test('the standard battle keeps the coats of 1815', () => {
  const coatOf = (id: string) => counterColoursOf(STANDARD, STANDARD.unitById.get(id)!).coat;
  expect(['foy-92e-ligne', 'kempt-32-cornwall'].map(coatOf)).toEqual(['#24479b', '#b9252b']);
  expect(SIDES.map((side) => sideColour(STANDARD, side))).toEqual(['#1b3a8a', '#a31d22']);
});

test('a colour is six digits and no more, since it goes into style sheets', () => {
  const data = structuredClone(STANDARD.data);
  data.sides.french.colour = '#ffffff;}';
  expect(checkBattle(data)).toMatchObject({
    battle: null,
    faults: [{ path: ['sides', 'french', 'colour'] }],
  });
});
