import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import type { Focus } from '../../board/index.ts';

export interface SeekableFocus {
  readonly focus: Focus;
  /** Brings these hexes into view, until the screen's own focus changes. */
  readonly seek: (hexes: readonly Hex[]) => void;
}

/** A screen's own focus, or what the player has asked to see instead. */
export function useSeeking(own: Focus): SeekableFocus {
  const [sought, setSought] = useState({ hexes: [] as readonly Hex[], times: 0 });
  // The click that seeks may also change the screen's own focus, as ticking a group does. The request then outlasts
  // that change.
  const soughtAt = useMemo(() => own.key, [sought.times]);
  const isCurrent = soughtAt === own.key;
  useLayoutEffect(() => {
    if (!isCurrent) setSought((last) => (last.hexes.length > 0 ? { ...last, hexes: [] } : last));
  }, [isCurrent]);
  const seek = useCallback((hexes: readonly Hex[]): void => {
    const onMap = hexes.filter((hex) => hex >= 0);
    if (onMap.length > 0) setSought(({ times }) => ({ hexes: onMap, times: times + 1 }));
  }, []);
  const focus = useMemo((): Focus => {
    const { hexes, times } = sought;
    if (!isCurrent || hexes.length === 0) return own;
    const isAskedAbout = own.needs.some((need) => need.includes(hexes[0]));
    const subject = isAskedAbout ? { needs: [hexes, ...own.needs] } : { needs: [hexes], wishes: [] };
    return { ...own, ...subject, key: `${own.key} ${times}`, isSought: true, isClose: false };
  }, [own, sought]);
  return { focus, seek };
}
