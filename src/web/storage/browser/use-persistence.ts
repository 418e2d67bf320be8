import { useLayoutEffect, useState } from 'preact/hooks';
import { hasStored, isPersistenceRefused, watchPersistence } from './persistence.ts';

function useWatched(read: () => boolean): boolean {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => watchPersistence(() => setValue(read())), []);
  return value;
}

export function usePersistenceRefused(): boolean {
  return useWatched(isPersistenceRefused);
}

/** Whether this browser holds anything that a user would miss. */
export function useHasStored(): boolean {
  return useWatched(hasStored);
}
