import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../../battle/index.ts';
import { inverse, type Projection } from '../../board/projection.ts';
import { promptChanged } from '../../kit/double-click.ts';
import type { EditNews } from '../../kit/UndoNotice.tsx';
import { align } from './alignment.ts';
import { readScan, UNALIGNED, writeScan, type Alignment, type Picture } from './scans.ts';

/** A battle's scan, as this browser keeps it. */
export interface Scanning {
  readonly picture: (Picture & { readonly url: string }) | null;
  readonly alignment: Alignment;
  /** What the board needs, once there are anchors enough. */
  readonly laid: { readonly url: string; readonly projection: Projection } | null;
  /** Storage would not take the last change. */
  readonly failed: boolean;
  /** Without `picture`, it stays as it is. */
  readonly change: (alignment: Alignment, picture?: Picture | null) => void;
  /** A removal: `line` is shown in an undo notice until the next change. */
  readonly remove: (line: string, alignment: Alignment, picture?: null) => void;
  readonly news: EditNews | null;
  readonly putBack: () => void;
  readonly dismissNews: () => void;
}

export function useScan(id: string, grid: Grid): Scanning {
  const [{ picture, alignment }, setScan] = useState({
    picture: null as Picture | null,
    alignment: UNALIGNED,
  });
  const [failed, setFailed] = useState(false);
  const [removal, setRemoval] = useState<{ news: EditNews; from: Parameters<Scanning['change']> } | null>(
    null,
  );
  const stored = useRef<Picture | null>(null);
  useEffect(() => {
    // Read only once: a battle whose id changes takes its scan along.
    readScan(id).then(
      (scan) => {
        stored.current = scan.picture;
        if (scan.picture) setScan(scan);
      },
      () => {},
    );
  }, []);
  const shown = useMemo(
    () =>
      picture && { ...picture, url: URL.createObjectURL(new Blob([picture.bytes], { type: picture.type })) },
    [picture],
  );
  useEffect(() => () => void (shown && URL.revokeObjectURL(shown.url)), [shown]);
  const laid = useMemo(() => {
    const found = shown && align(grid, alignment.anchors);
    return found && { url: shown.url, projection: inverse(found) };
  }, [shown, grid, alignment.anchors]);

  const change: Scanning['change'] = (next, nextPicture = picture) => {
    setRemoval(null);
    setScan({ picture: nextPicture, alignment: next });
    writeScan(id, next, nextPicture === stored.current ? undefined : nextPicture).then(
      () => {
        stored.current = nextPicture;
        setFailed(false);
      },
      () => setFailed(true),
    );
  };
  const remove: Scanning['remove'] = (line, ...next) => {
    promptChanged();
    change(...next);
    setRemoval({ news: { line, back: 'putBack' }, from: [alignment, picture] });
  };
  return {
    picture: shown,
    alignment,
    laid,
    failed,
    change,
    remove,
    news: removal?.news ?? null,
    putBack: () => void (removal && change(...removal.from)),
    dismissNews: () => setRemoval(null),
  };
}
