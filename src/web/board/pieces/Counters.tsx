import type { JSX } from 'preact';
import type { Battle, Hex } from '../../../battle/index.ts';
import { centreOf, plus, translate } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import { Face } from './CounterFace.tsx';

export function Counters({
  battle,
  counters,
}: {
  battle: Battle;
  counters: Scene['counters'];
  hovered: Hex | null;
}): JSX.Element {
  return (
    <g pointer-events="all">
      {counters.map((counter, index) => {
        const shift = 9 * counters.slice(0, index).filter(({ hex }) => hex === counter.hex).length;
        return (
          <g
            key={counter.unit}
            data-unit={battle.units[counter.unit].id}
            data-at={battle.grid.name(counter.hex)}
            data-emphasis={counter.emphasis}
            transform={translate(plus(centreOf(battle.grid, counter.hex), { x: shift, y: shift }))}
          >
            <Face battle={battle} {...counter} />
          </g>
        );
      })}
    </g>
  );
}
