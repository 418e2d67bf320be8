import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import { EventHexesContext, type EventHexes } from './event-hexes.ts';

/** One shared empty list, so that clearing the highlight twice renders nothing again. */
export const NO_HEXES: readonly Hex[] = [];

/** Highlights hexes on the map. */
export const HighlightContext = createContext<(hexes: readonly Hex[]) => void>(() => {});

/** Brings hexes into view. */
export const SeekContext = createContext<(hexes: readonly Hex[]) => void>(() => {});

type Listeners = Record<'onMouseEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur', () => void>;

/** Gives the listeners that highlight some hexes while their element is hovered or focused. */
export function useHighlighting(): (hexes?: readonly Hex[]) => Listeners {
  const highlight = useContext(HighlightContext);
  return (hexes = NO_HEXES) => {
    const [show, hide] = [(): void => highlight(hexes), (): void => highlight(NO_HEXES)];
    return { onMouseEnter: show, onMouseLeave: hide, onFocus: show, onBlur: hide };
  };
}

interface Props {
  readonly onHighlight: (hexes: readonly Hex[]) => void;
  readonly onSeek: (hexes: readonly Hex[]) => void;
  readonly eventHexes: EventHexes;
  readonly children: ComponentChildren;
}

/** Lets the components within highlight hexes on the map, and bring them into view. */
export function HexLinks({ onHighlight, onSeek, eventHexes, children }: Props): JSX.Element {
  return (
    <HighlightContext.Provider value={onHighlight}>
      <SeekContext.Provider value={onSeek}>
        <EventHexesContext.Provider value={eventHexes}>{children}</EventHexesContext.Provider>
      </SeekContext.Provider>
    </HighlightContext.Provider>
  );
}
