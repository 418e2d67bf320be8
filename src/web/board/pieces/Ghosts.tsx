import type { JSX } from 'preact';
import type { Drawable } from '../drawable.ts';
import { centreOf, corner, plus, translate } from '../geometry.ts';
import type { CounterScene, GhostScene } from '../scene.ts';
import { Face } from './CounterFace.tsx';
import { Arrowhead } from './Facing.tsx';
import { offsetInStack } from './stacks.ts';

interface Props {
  readonly battle: Drawable;
  readonly ghosts: readonly GhostScene[];
  readonly counters: readonly CounterScene[];
}

/**
 * Translucent counters where units would stand. Each is in its unit's state; a unit yet to enter is in good
 * order.
 */
export function Ghosts({ battle, ghosts, counters }: Props): JSX.Element {
  return (
    <g>
      {ghosts.map((ghost) => {
        const { unit, hex, facing } = ghost;
        const { id, side, goodOrder } = battle.units[unit];
        const { state = 'goodOrder', ratings = goodOrder } =
          counters.find((each) => each.unit === unit) ?? {};
        const stack = ghosts.filter((other) => other.hex === hex);
        const centre = centreOf(battle.grid, hex);
        return (
          <g key={unit} class="qb-ghost" data-ghost={id} data-ghost-at={battle.grid.name(hex)}>
            <g transform={translate(plus(centre, offsetInStack(stack.indexOf(ghost), stack.length, false)))}>
              <Face battle={battle} unit={unit} state={state} ratings={ratings} />
            </g>
            <g transform={translate(plus(centre, corner(facing, 58)))}>
              <Arrowhead battle={battle} facing={facing} side={side} />
            </g>
          </g>
        );
      })}
    </g>
  );
}
