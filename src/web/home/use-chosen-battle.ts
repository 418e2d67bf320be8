import { useEffect, useState } from 'preact/hooks';
import { checkBattle, type Battle } from '../../battle/index.ts';
import type { ListedBattle, BattleStore } from '../storage/battles/battle-store.ts';

/** The battle that a new game is of. */
export interface ChosenBattle {
  /** '' for the standard battle. */
  readonly id: string;
  /** Null if it has faults, and until it has been read. */
  readonly battle: Battle | null;
  readonly faulty: boolean;
  readonly mine: readonly ListedBattle[];
  readonly choose: (id: string) => void;
}

export function useChosenBattle(standard: Battle, battleStore: BattleStore): ChosenBattle {
  const [id, setId] = useState(battleStore.chosen);
  const [mine, setMine] = useState<readonly ListedBattle[]>([]);
  const [read, setRead] = useState<{ id: string; battle: Battle | null } | null>(null);
  const choose = (chosen: string): void => setId((battleStore.chosen = chosen));
  useEffect(() => {
    let current = true;
    const load = async (): Promise<void> => {
      const { battles } = await battleStore.list();
      if (!current) return;
      setMine(battles);
      if (id === '') return;
      if (!battles.some((listed) => listed.id === id)) return setId('');
      const battle = await battleStore
        .open(id)
        .then((draft) => draft && checkBattle(draft.data).battle)
        .catch(() => null);
      if (current) setRead({ id, battle });
    };
    void load();
    return () => void (current = false);
  }, [id]);
  if (id === '') return { id, battle: standard, faulty: false, mine, choose };
  const known = read?.id === id;
  return { id, battle: known ? read.battle : null, faulty: known && !read.battle, mine, choose };
}
