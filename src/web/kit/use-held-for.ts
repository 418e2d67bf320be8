import { useEffect, useState } from 'preact/hooks';

/** Whether a condition has been true for this long without a break. */
export function useHeldFor(condition: boolean, milliseconds: number): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(condition), condition ? milliseconds : 0);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && held;
}
