import { useState } from 'preact/hooks';
import { promptChanged } from '../double-click.ts';
import { useText } from '../language.tsx';
import { describeFailure } from './api.ts';

interface Request {
  readonly busy: boolean;
  readonly failure: string | null;
  readonly attempt: (work: () => Promise<void>) => void;
}

/** One request at a time, and why the last one failed. */
export function useRequest(): Request {
  const text = useText();
  const [state, setState] = useState<'idle' | 'busy' | { error: unknown }>('idle');
  return {
    busy: state === 'busy',
    failure: typeof state === 'object' ? describeFailure(text, state.error) : null,
    attempt: (work) => {
      // The answer may bring another screen under the second click of a double one.
      promptChanged();
      if (state === 'busy') return;
      setState('busy');
      work().then(
        () => setState('idle'),
        (error: unknown) => setState({ error }),
      );
    },
  };
}
