import { useEffect, useState } from 'preact/hooks';

/** A value once it has stopped changing, for work too slow to do at every stroke. It waits while `held`. */
export function useSettled<T>(value: T, milliseconds: number, held = false): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = held ? undefined : setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, held]);
  return settled;
}
