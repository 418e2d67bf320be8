import { useEffect, useState } from 'preact/hooks';
import { IS_ONE_FILE } from '../../kit/one-file.ts';
import { SLOW_MS } from './api.ts';

const PATIENCE_MS = 10_000;
const RETRY_MS = 3000;

/** `silent` while the host is down or hung, and null for the moment before that is known. */
export type Hosting = boolean | 'silent' | null;

/** Silent too if only its proxy answered. */
async function askHost(): Promise<boolean | 'silent'> {
  const response = await fetch('host.json', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  if (!response || response.status >= 500) return 'silent';
  const host = (await response.json().catch(() => null)) as { online?: unknown } | null;
  return host?.online === true;
}

/** Whether this app's host referees games. The built `host.json` says no, and a server answers in its place. */
export function useHosting(): Hosting {
  const [hosting, setHosting] = useState<Hosting>(IS_ONE_FILE ? false : null);
  useEffect(() => {
    if (IS_ONE_FILE) return undefined;
    let isWanted = true;
    let timer = setTimeout(() => setHosting('silent'), SLOW_MS);
    const find = async (): Promise<void> => {
      const answer = await askHost();
      clearTimeout(timer);
      if (!isWanted) return;
      setHosting(answer);
      if (answer === 'silent') timer = setTimeout(() => void find(), RETRY_MS);
    };
    void find();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return hosting;
}
