import { useEffect, useState } from 'preact/hooks';

/** Whether a condition has been true for this long without a break. */
export function useLasting(condition: boolean, milliseconds: number): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(condition), condition ? milliseconds : 0);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasting;
}
