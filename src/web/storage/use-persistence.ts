import { useLayoutEffect, useState } from 'preact/hooks';
import { isPersistenceRefused, watchPersistence } from './persistence.ts';

export function usePersistenceRefused(): boolean {
  const [refused, setRefused] = useState(isPersistenceRefused);
  useLayoutEffect(() => watchPersistence(() => setRefused(isPersistenceRefused())), []);
  return refused;
}
