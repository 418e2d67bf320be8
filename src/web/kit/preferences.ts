import { useLayoutEffect, useState } from 'preact/hooks';
import { read, write } from './local-storage.ts';

/** What a player can turn off, for every game in this browser. */
export const PREFERENCES = ['dispatches', 'warnings'] as const;
export type Preference = (typeof PREFERENCES)[number];

/** The panels that fold. `logColumn` is the column that the inspector and the log can have to themselves. */
export type Panel = 'logColumn' | 'inspector' | 'log';

type Switch = Preference | Panel;

const OFF_AT_FIRST: readonly Switch[] = ['logColumn'];

/** The window's event for a change in this tab; `storage` tells of one in another. */
const CHANGED = 'quatre-bras-preference';

function itemOf(name: Switch): string {
  return `quatre-bras-${name}`;
}

function isOn(name: Switch): boolean {
  return OFF_AT_FIRST.includes(name) ? read(itemOf(name)) === 'on' : read(itemOf(name)) !== 'off';
}

export function setPreference(name: Switch, on: boolean): void {
  const asAtFirst = on !== OFF_AT_FIRST.includes(name);
  write(itemOf(name), asAtFirst ? null : on ? 'on' : 'off');
  dispatchEvent(new Event(CHANGED));
}

export function usePreference(name: Switch): boolean {
  const [on, setOn] = useState(() => isOn(name));
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const event of [CHANGED, 'storage'])
      addEventListener(event, () => setOn(isOn(name)), { signal: listening.signal });
    return () => listening.abort();
  }, [name]);
  return on;
}
