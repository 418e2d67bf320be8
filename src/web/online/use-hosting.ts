import { useEffect, useState } from 'preact/hooks';
import { IS_ONE_FILE } from '../one-file/mode.ts';

const RETRY_MS = 5000;

/** Null if the host did not answer, or only its proxy did. */
async function askHost(): Promise<boolean | null> {
  const response = await fetch('host.json').catch(() => null);
  if (!response || response.status >= 500) return null;
  const host = (await response.json().catch(() => null)) as { online?: unknown } | null;
  return host?.online === true;
}

/**
 * Whether this app's host referees games; null until it has said. The built `host.json` says no, and a server
 * answers in its place.
 */
export function useHosting(): boolean | null {
  const [online, setOnline] = useState<boolean | null>(IS_ONE_FILE ? false : null);
  useEffect(() => {
    if (online !== null) return undefined;
    const find = (): void => void askHost().then(setOnline);
    find();
    const timer = setInterval(find, RETRY_MS);
    return () => clearInterval(timer);
  }, [online]);
  return online;
}
