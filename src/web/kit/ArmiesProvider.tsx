import type { ComponentChildren, JSX } from 'preact';
import { fillOf, inkOf, SIDE_NAMES, USUAL_ARMIES, type NamedArmies } from '../../battle/index.ts';
import { ArmyNames } from './language.tsx';

/** The style that gives an element with `data-armies` a battle's own colours: see `style/colours.css`. */
export function armyColours(armies: NamedArmies = USUAL_ARMIES): Record<string, string> {
  const style: Record<string, string> = {};
  for (const side of SIDE_NAMES) {
    const { colour } = armies[side];
    if (!colour) continue;
    for (const theme of ['light', 'dark'] as const) {
      style[`--${side}-${theme}`] = fillOf(colour, theme);
      style[`--${side}-${theme}-ink`] = inkOf(colour, theme);
    }
  }
  return style;
}

interface Props {
  readonly armies: NamedArmies | undefined;
  readonly children: ComponentChildren;
}

/** Gives all that is within it a battle's own names and colours for its armies. It has no box of its own. */
export function ArmiesProvider({ armies = USUAL_ARMIES, children }: Props): JSX.Element {
  return (
    <div data-armies style={{ display: 'contents', ...armyColours(armies) }}>
      <ArmyNames armies={armies}>{children}</ArmyNames>
    </div>
  );
}
