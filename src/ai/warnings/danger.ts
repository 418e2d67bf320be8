import type { Facing, Hex, Unit } from '../../battle/index.ts';
import { lowest, place, setSquare, type Situation } from '../../rules/index.ts';
import { AttackFinder } from './attack-finder.ts';
import { publicCopyOf } from './enemy-turn.ts';
import { gravityOf, isFromBehind, threatsTo, type Threat } from './threat.ts';

/** Where some units would stand. They may be there already. */
export interface Destination {
  readonly units: readonly Unit[];
  readonly to: Hex;
  readonly facing: Facing;
  /** The facings that they could take instead. */
  readonly facings: readonly Facing[];
}

export interface Danger {
  readonly threat: Threat;
  /** The facings that lessen it most, and the enemy's best chance against them; null if none helps. */
  readonly safer: { readonly facings: readonly Facing[]; readonly wins: number } | null;
}

/** By what is at stake: the enemy's least chance of winning that is worth a warning. */
const LEAST_WINS = { usual: 0.8, hemmed: 0.7, trapped: 0.5, guns: 0.5 };
/** The same for a charge, and for an attack from behind that another facing would weaken. */
const LEAST_FOR_CHARGE_OR_TURN = 0.7;

/** A plain frontal shock is no surprise to anyone, whatever its odds. */
function isGrave({ aspect, charge, stake, wins }: Threat): boolean {
  if (charge && wins >= LEAST_FOR_CHARGE_OR_TURN) return true;
  return (aspect !== 'front' || stake !== 'usual') && wins >= LEAST_WINS[stake];
}

function arrivedAt(s: Situation, { units, to }: Destination, facing: Facing): Situation {
  const copy = publicCopyOf(s);
  const { battle, position } = copy;
  for (const unit of units)
    if (position.square[unit] && position.hex[unit] !== to)
      setSquare(battle, position, position.hex[unit], false);
  place(battle, position, units, to, facing);
  return copy;
}

/** The gravest danger to units at a destination, or null if none is worth a warning. It reads only what is public. */
export function dangerAt(
  view: Situation,
  destination: Destination,
  attackFinder = new AttackFinder(view),
): Danger | null {
  const facing = (each: Facing): Threat[] =>
    threatsTo(arrivedAt(view, destination, each), destination.to, attackFinder);
  const present = facing(destination.facing);
  const threat =
    present.find(isGrave) ??
    present.find((each) => isFromBehind(each) && each.wins >= LEAST_FOR_CHARGE_OR_TURN);
  if (!threat) return null;
  const others = destination.facings.flatMap((each) => {
    if (each === destination.facing) return [];
    const threats = facing(each);
    const wins = Math.max(0, ...threats.map((other) => other.wins));
    const isSafer = wins < threat.wins && threats.every((other) => gravityOf(other) < gravityOf(threat));
    return isSafer ? [{ facing: each, wins }] : [];
  });
  const safest = lowest(others, ({ wins }) => wins);
  const safer =
    safest.length > 0 ? { facings: safest.map((each) => each.facing), wins: safest[0].wins } : null;
  return isGrave(threat) || safer ? { threat, safer } : null;
}
