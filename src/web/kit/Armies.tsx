import type { ComponentChildren, JSX } from 'preact';
import { USUAL_ARMIES, type NamedArmies } from '../../battle/index.ts';
import { ArmyNames } from './language.tsx';

/** Gives all that is within it a battle's own names and colours for its armies. It takes no room. */
export function Armies({
  armies = USUAL_ARMIES,
  children,
}: {
  armies?: NamedArmies;
  children: ComponentChildren;
}): JSX.Element {
  return <ArmyNames armies={armies}>{children}</ArmyNames>;
}
