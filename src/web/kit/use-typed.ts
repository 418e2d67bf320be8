import { useState } from 'preact/hooks';

interface TypedStore {
  read(item: string): string | null;
  write(item: string, value: string | null): void;
}

/** `sessionStorage` outlives a reload but not the tab, so the next visit finds no stale text. */
const TAB: TypedStore = {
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
export function useTyped(name: string, store = TAB): [string | null, (typed: string | null) => void] {
  const item = typedItemOf(name);
  const [value, setValue] = useState(() => store.read(item));
  const keep = (typed: string | null): void => {
    store.write(item, typed);
    setValue(typed);
  };
  return [value, keep];
}
