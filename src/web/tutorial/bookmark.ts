import { read, write } from '../kit/local-storage.ts';

const ITEM = 'quatre-bras-chapter';

/** The id of the chapter at which the tutorial was left; null if it is not under way. */
export function bookmark(): string | null {
  return read(ITEM);
}

export function setBookmark(chapter: string | null): void {
  write(ITEM, chapter);
}
