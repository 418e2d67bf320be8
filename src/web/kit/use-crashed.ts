import { useErrorBoundary } from 'preact/hooks';

/** Whether something within the component has failed to draw. The error still reaches the console. */
export function useCrashed(): boolean {
  const [error] = useErrorBoundary((caught) => reportError(caught)) as [unknown, () => void];
  return Boolean(error);
}
