import { useEffect, useState } from 'preact/hooks';
import { checkBattle, type Battle } from '../../battle/index.ts';
import type { Listed, Shelf } from './storage/shelf.ts';

/** The battle that a new game is of. */
export interface Choice {
  /** '' for the standard battle. */
  readonly id: string;
  /** Null if it has faults, and until it has been read. */
  readonly battle: Battle | null;
  readonly faulty: boolean;
  readonly mine: readonly Listed[];
  readonly choose: (id: string) => void;
}

export function useChoice(standard: Battle, shelf: Shelf): Choice {
  const [id, setId] = useState(shelf.chosen);
  const [mine, setMine] = useState<readonly Listed[]>([]);
  const [read, setRead] = useState<{ id: string; battle: Battle | null } | null>(null);
  const choose = (chosen: string): void => setId((shelf.chosen = chosen));
  useEffect(() => {
    let current = true;
    const load = async (): Promise<void> => {
      const { battles } = await shelf.list();
      if (!current) return;
      setMine(battles);
      if (id === '') return;
      if (!battles.some((listed) => listed.id === id)) return setId('');
      const battle = await shelf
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
