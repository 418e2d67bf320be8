import { Thinker, type Problem, type Thought } from './thought.ts';

const thinker = new Thinker();

export default function think(problem: Problem): Thought {
  return thinker.think(problem);
}
