import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Hex } from '../../battle/index.ts';
import { WhereaboutsOfEvents, type Whereabouts } from './whereabouts.ts';

/** Always the same list, so that noting nothing again redraws nothing. */
export const NO_HEXES: readonly Hex[] = [];

/** Notes hexes on the map. */
export const Noting = createContext<(hexes: readonly Hex[]) => void>(() => {});

/** Brings hexes into view. */
export const Seeking = createContext<(hexes: readonly Hex[]) => void>(() => {});

type Listeners = Record<'onMouseEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur', () => void>;

/** Gives the listeners that note some hexes while their element is pointed at. */
export function useNoting(): (hexes?: readonly Hex[]) => Listeners {
  const note = useContext(Noting);
  return (hexes = NO_HEXES) => {
    const [show, hide] = [(): void => note(hexes), (): void => note(NO_HEXES)];
    return { onMouseEnter: show, onMouseLeave: hide, onFocus: show, onBlur: hide };
  };
}

interface Props {
  readonly onNote: (hexes: readonly Hex[]) => void;
  readonly onSeek: (hexes: readonly Hex[]) => void;
  readonly whereabouts: Whereabouts;
  readonly children: ComponentChildren;
}

/** Lets every text within point at the map. */
export function TiedToMap({ onNote, onSeek, whereabouts, children }: Props): JSX.Element {
  return (
    <Noting.Provider value={onNote}>
      <Seeking.Provider value={onSeek}>
        <WhereaboutsOfEvents.Provider value={whereabouts}>{children}</WhereaboutsOfEvents.Provider>
      </Seeking.Provider>
    </Noting.Provider>
  );
}
