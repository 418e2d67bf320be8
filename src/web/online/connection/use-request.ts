import { useState } from 'preact/hooks';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { useHeldFor } from '../../kit/use-held-for.ts';
import { describeFailure, SLOW_MS } from './api.ts';

interface Request {
  readonly busy: boolean;
  readonly failure: string | null;
  readonly attempt: (work: () => Promise<void>) => void;
}

/** One request at a time, and why the last one failed or is taking so long. */
export function useRequest(): Request {
  const text = useText();
  const [state, setState] = useState<'idle' | 'busy' | { error: unknown }>('idle');
  const slowness = useHeldFor(state === 'busy', SLOW_MS) ? text.t('app.online.slow') : null;
  return {
    busy: state === 'busy',
    failure: typeof state === 'object' ? describeFailure(text, state.error) : slowness,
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
