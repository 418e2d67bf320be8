import type { JSX } from 'preact';
import { FRENCH, SIDE_NAMES } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import { centreOf, plus } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import { inkOn, ownColourOf, sideColour } from './colours.ts';
import { placedAt } from './glide.ts';
import type { Stack } from './stacks.ts';
import { pieceOf } from './walks.ts';

interface BesideProps {
  readonly battle: Drawable;
  /** The counters in the same hex, which must not be covered. */
  readonly stack: Stack | undefined;
}

/** A medallion with a cocked hat and his initial: in the middle of an empty hex, else at its west side. */
export function Commander({
  battle,
  stack,
  side,
  hex,
  ready,
}: BesideProps & Scene['commanders'][number]): JSX.Element {
  const offset = stack ? { x: stack.fanned ? -83 : -50, y: 4 } : { x: 0, y: 0 };
  const position = placedAt(plus(centreOf(battle.grid, hex), offset), stack ? 0.72 : 1.1);
  return (
    <g
      class="qb-commander"
      data-commander={SIDE_NAMES[side]}
      data-post={battle.grid.name(hex)}
      data-ready={ready ? '' : undefined}
    >
      <g class="qb-glides" data-piece={pieceOf({ side })} style={position}>
        <circle class="qb-shadow" cx="2" cy="3" r="24" />
        {ready && <circle class="qb-halo" r="31" />}
        <circle class="qb-medallion" r="23" fill={sideColour(battle, side)} />
        <path class="qb-hat" d="M-17 0Q-13-6-10-11Q0-22 10-11Q13-6 17 0Q0-7-17 0Z" />
        <circle cx="3" cy="-10.5" r="2.6" fill={sideColour(battle, side)} />
        <text y="17">{battle.commanders[side]?.name.charAt(0)}</text>
      </g>
      <circle class="qb-grip" r="25" style={position} />
    </g>
  );
}

/** An objective's flag, at the east of its hex. The sides' flags differ in cut and device as well as in colour. */
export function Flag({ battle, stack, side, hex }: BesideProps & Scene['flags'][number]): JSX.Element {
  const offset = stack ? { x: stack.fanned ? 70 : 41, y: 8 } : { x: 18, y: -8 };
  const own = ownColourOf(battle, side);
  const colour = own ?? sideColour(battle, side);
  const cloth = side === FRENCH ? 'M0-18h27v20h-27z' : 'M0-18H29L20-8L29 2H0Z';
  return (
    <g
      class="qb-flag qb-glides"
      data-flag={SIDE_NAMES[side]}
      style={placedAt(plus(centreOf(battle.grid, hex), offset))}
    >
      <path class="qb-staff-edge" d="M0 22V-20" />
      <path d={cloth} fill={colour} />
      {side !== FRENCH ? (
        <circle cx="10" cy="-8" r="5" fill={inkOn(colour)} />
      ) : own ? (
        <path d="M13.5-15l7 7l-7 7l-7-7z" fill={inkOn(colour)} />
      ) : (
        <>
          <path d="M9-18h9v20h-9z" fill="#fff" />
          <path d="M18-18h9v20h-9z" fill="#c9302c" />
        </>
      )}
      <path class="qb-hem" d={cloth} />
      <path class="qb-staff" d="M0 22V-20" />
      <circle class="qb-finial" cy="-21" r="3" />
    </g>
  );
}
