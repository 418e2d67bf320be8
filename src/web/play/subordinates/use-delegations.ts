import { useMemo, useState } from 'preact/hooks';
import type { Delegation, Delegations } from '../../../ai/subordinates/delegation.ts';
import type { Marker } from '../../../battle/index.ts';
import { readDelegations, writeDelegations } from '../../../table/delegations.ts';
import type { Session } from '../session/session.ts';

/** Changes each of these formations. One with no mission that is not left alone goes back to its player. */
export type Delegate = (
  formations: readonly Marker[],
  change: (formation: Marker, before: Delegation) => Partial<Delegation>,
) => void;

const BY_HAND: Delegation = { mission: null, alone: false };

/** The formations' missions, which are stored with the game. */
export function useDelegations({ shown: { battle }, missions }: Session): [Delegations, Delegate] {
  const [changes, setChanges] = useState(0);
  const delegations = useMemo(() => readDelegations(battle, missions.read()), [missions, changes]);
  const delegate: Delegate = (formations, change) => {
    const next = new Map(readDelegations(battle, missions.read()));
    for (const formation of formations) {
      const before = next.get(formation) ?? BY_HAND;
      const after = { ...before, ...change(formation, before) };
      if (after.mission || after.alone) next.set(formation, after);
      else next.delete(formation);
    }
    missions.write(writeDelegations(battle, next));
    setChanges((count) => count + 1);
  };
  return [delegations, delegate];
}
