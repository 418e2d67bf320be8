import type { JSX } from 'preact';
import type { Hex } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import { centreOf, plus } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import { Commander, Flag } from './CommanderAndFlag.tsx';
import { Counter, Halo } from './Counter.tsx';
import { Front, FacingPointer } from './Facing.tsx';
import { Ghosts } from './Ghosts.tsx';
import './pieces.css';
import { byLayer, offsetInStack, drawnStacks } from './stacks.ts';
import { useWalks } from './use-walks.ts';

interface PiecesProps {
  readonly battle: Drawable;
  readonly scene: Scene;
  /** The hex whose stack is fanned out, by the mouse, a long press or the keyboard's cursor. */
  readonly opened: Hex | null;
}

/** All that stands on the map. */
export function Pieces({ battle, scene, opened }: PiecesProps): JSX.Element {
  const counters = scene.counters.toSorted(byLayer(battle));
  const stacks = drawnStacks(counters, opened);
  const placed = counters.map((counter) => {
    const stack = stacks.get(counter.hex)!;
    const offset = offsetInStack(stack.counters.indexOf(counter), stack.counters.length, stack.fanned);
    return { battle, counter, stack, at: plus(centreOf(battle.grid, counter.hex), offset) };
  });
  // A stack has one facing, shown for the top counter that has a front.
  const facings = placed.filter(
    ({ counter, stack }) =>
      counter === stack.counters.findLast(({ front, state }) => front !== 0 && state !== 'routed'),
  );
  const layer = useWalks(battle.grid, scene);
  return (
    <g ref={layer}>
      <Ghosts battle={battle} ghosts={scene.ghosts ?? []} counters={counters} />
      <g>
        {facings.map((props) => (
          <Front key={props.counter.unit} {...props} />
        ))}
      </g>
      <g>
        {placed
          .filter(({ counter: { emphasis } }) => emphasis === 'ready' || emphasis === 'selected')
          .map(({ counter, at }) => (
            <Halo key={counter.unit} counter={counter} at={at} />
          ))}
      </g>
      <g>
        {placed.map(({ counter, at }) => (
          <Counter key={counter.unit} battle={battle} counter={counter} at={at} />
        ))}
      </g>
      <g>
        {scene.flags.map((flag) => (
          <Flag key={flag.hex} battle={battle} stack={stacks.get(flag.hex)} {...flag} />
        ))}
      </g>
      <g>
        {facings.map((props) => (
          <FacingPointer key={props.counter.unit} {...props} />
        ))}
      </g>
      <g>
        {scene.commanders.map((commander) => (
          <Commander key={commander.side} battle={battle} stack={stacks.get(commander.hex)} {...commander} />
        ))}
      </g>
    </g>
  );
}
