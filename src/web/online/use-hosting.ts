import { useEffect, useState } from 'preact/hooks';

/** Whether this app's host referees games. The built `host.json` says no, and a server answers in its place. */
export function useHosting(): boolean {
  const [online, setOnline] = useState(false);
  useEffect(() => {
    fetch('host.json')
      .then((response) => response.json() as Promise<{ online?: unknown }>)
      .then((host) => setOnline(host.online === true))
      .catch(() => undefined);
  }, []);
  return online;
}
