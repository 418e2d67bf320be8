// Prints the first seed whose draws and dice tell the story of battles/tutorial/lesson.json, to be copied there after a
// change to the rules or to that battle.
//
//   npm run lesson-seed

import { SeededChance, seedFrom } from '../src/rules/index.ts';
import { readLesson } from '../src/web/tutorial/lesson.ts';
import { readFlags } from './flags.ts';

readFlags({});

const [PICKED, ...DRAWN] = ['leblanc', 'de-wit', 'golding', 'leblanc', 'lejaune', 'golding', 'lejaune'];

/** The lowest and highest face that will do, for each roll in turn. */
const DICE = Object.values({
  fireForcesTest: [6, 9],
  targetFails: [6, 9],
  gunsMiss: [0, 5],
  shockSucceeds: [1, 5],
  defenderPasses: [0, 4],
  initiativePasses: [0, 5],
  enemySquareFails: [5, 9],
  chargeBreaksThrough: [2, 9],
  chargerFails: [7, 9],
  squareForms: [0, 5],
  enemyIsRepulsed: [2, 6],
  enemyPasses: [0, 6],
  enemyFailsAfterCharge: [7, 9],
  rallyPasses: [0, 5],
});

const { markers, formations } = readLesson().battle;
const CUP = formations.flatMap((_, marker) => (markers[marker].id === PICKED ? [marker] : [marker, marker]));

function tellsTheStory(phrase: string): boolean {
  const chance = new SeededChance(seedFrom(phrase));
  const cup = [...CUP];
  return (
    DRAWN.every((id) => markers[cup.splice(chance.draw(cup), 1)[0]].id === id) &&
    DICE.every(([lowest, highest]) => {
      const roll = chance.roll();
      return roll >= lowest && roll <= highest;
    })
  );
}

let tried = 0;
while (!tellsTheStory(`lesson-${tried}`)) tried++;
console.log(`lesson-${tried}`);
