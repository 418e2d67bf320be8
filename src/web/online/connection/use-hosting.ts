import { useEffect, useState } from 'preact/hooks';
import { IS_ONE_FILE } from '../../kit/one-file.ts';
import { SLOW_MS } from './api.ts';

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;

/** `silent` while the host is down or hung, and null for the moment before that is known. */
export type Hosting = boolean | 'silent' | null;

/** A status of 500 or more is taken for a proxy whose server is down. */
async function askHost(): Promise<boolean | 'silent'> {
  const response = await fetch('host.json', { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  if (!response || response.status >= 500) return 'silent';
  const host = (await response.json().catch(() => null)) as { online?: unknown } | null;
  return host?.online === true;
}

/** Whether this app's host has online games. The built `host.json` says no; a game server answers yes in its place. */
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
