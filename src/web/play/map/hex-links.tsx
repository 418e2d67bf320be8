import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import { WhereaboutsOfEvents, type Whereabouts } from './whereabouts.ts';

/** Always the same list, so that noting nothing again redraws nothing. */
export const NO_HEXES: readonly Hex[] = [];

/** Notes hexes on the map. */
export const HighlightContext = createContext<(hexes: readonly Hex[]) => void>(() => {});

/** Brings hexes into view. */
export const SeekContext = createContext<(hexes: readonly Hex[]) => void>(() => {});

type Listeners = Record<'onMouseEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur', () => void>;

/** Gives the listeners that note some hexes while their element is pointed at. */
export function useHighlighting(): (hexes?: readonly Hex[]) => Listeners {
  const note = useContext(HighlightContext);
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
export function HexLinks({ onNote, onSeek, whereabouts, children }: Props): JSX.Element {
  return (
    <HighlightContext.Provider value={onNote}>
      <SeekContext.Provider value={onSeek}>
        <WhereaboutsOfEvents.Provider value={whereabouts}>{children}</WhereaboutsOfEvents.Provider>
      </SeekContext.Provider>
    </HighlightContext.Provider>
  );
}
