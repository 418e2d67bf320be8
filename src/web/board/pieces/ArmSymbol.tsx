import type { JSX } from 'preact';
import type { UnitType } from '../../../battle/index.ts';

const BOX = 'M-12-7.5H12V7.5H-12Z';

function Gun({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x} 0)`}>
      <path d="M-6-2.5L12-7.5L12.8-4.8L-4.5 2Z" fill="currentColor" stroke-width="1" />
      <path d="M-2 1L-12 7.5" stroke-width="2.4" />
      <circle cx="1" cy="2.5" r="5.4" />
      <path d="M1-3V8M-4.4 2.5H6.4" stroke-width="1" />
    </g>
  );
}

/** The staff map's signs for troops, and a gun for a battery: with a horseshoe if its crew rides. */
export function ArmSymbol({ type }: { type: UnitType }): JSX.Element {
  switch (type) {
    case 'infantry':
      return <path d={`${BOX}M-12-7.5L12 7.5M-12 7.5L12-7.5`} />;
    case 'light-cavalry':
      return <path d={`${BOX}M-12 7.5L12-7.5`} />;
    case 'heavy-cavalry':
      return (
        <>
          <path d={BOX} />
          <path d="M-12 7.5L12-7.5V7.5Z" fill="currentColor" />
        </>
      );
    case 'foot-artillery':
      return <Gun x={0} />;
    case 'horse-artillery':
      return (
        <>
          <Gun x={3} />
          <path d="M-12.5 1C-17-9.5-3-9.5-7.5 1" stroke-width="2.2" />
        </>
      );
  }
}
