import { useState } from 'preact/hooks';

interface Keeper {
  read(item: string): string | null;
  write(item: string, value: string | null): void;
}

/** Outlives a reload but not the tab, so that no stale text greets the next visit. */
const TAB: Keeper = {
  read(item) {
    try {
      return sessionStorage.getItem(item);
    } catch {
      return null;
    }
  },
  write(item, value) {
    try {
      if (value === null) sessionStorage.removeItem(item);
      else sessionStorage.setItem(item, value);
    } catch {
      // The field still holds it.
    }
  },
};

export function typedItemOf(name: string): string {
  return `quatre-bras-draft ${name}`;
}

/** What has been typed in a field and not yet used; null if nothing has. It is found again when the field comes back. */
export function useTyped(name: string, keeper = TAB): [string | null, (typed: string | null) => void] {
  const item = typedItemOf(name);
  const [draft, setDraft] = useState(() => keeper.read(item));
  const keep = (typed: string | null): void => {
    keeper.write(item, typed);
    setDraft(typed);
  };
  return [draft, keep];
}
