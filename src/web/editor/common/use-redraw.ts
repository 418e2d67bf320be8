import { useReducer } from 'preact/hooks';

/** For a component that shows something kept outside its own state. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
