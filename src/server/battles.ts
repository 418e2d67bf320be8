import { readBattle, standardBattle, type Battle } from '../battle/index.ts';
import { hashOf } from './keys.ts';
import type { Store } from './store/index.ts';

/** How many unused battles stay cached. Reading a large one blocks every game for most of a second. */
const KEPT_WHEN_UNUSED = 8;

/** The battles of the games in memory. Games of one battle share its tables, in memory and on disk. */
export class Battles {
  readonly standard: Battle = standardBattle();
  private readonly store: Store;
  private readonly loaded = new Map<string, WeakRef<Battle>>();
  private recent: Battle[] = [];
  private readonly forgetting = new FinalizationRegistry<string>((hash) => {
    if (!this.loaded.get(hash)?.deref()) this.loaded.delete(hash);
  });

  constructor(store: Store) {
    this.store = store;
    this.remember(hashOf(JSON.stringify(this.standard.data)), this.standard);
  }

  /** Stores a battle, and returns its hash. */
  keep(battle: Battle): string {
    const data = JSON.stringify(battle.data);
    const hash = hashOf(data);
    this.store.games.addBattle(hash, data);
    if (!this.loaded.get(hash)?.deref()) this.remember(hash, battle);
    return hash;
  }

  named(hash: string): Battle {
    const known = this.loaded.get(hash)?.deref();
    if (known) return this.using(known);
    const data = this.store.games.battle(hash);
    if (hashOf(data) !== hash) throw new Error('A stored battle does not match its hash');
    return this.remember(hash, readBattle(JSON.parse(data)));
  }

  private remember(hash: string, battle: Battle): Battle {
    this.loaded.set(hash, new WeakRef(battle));
    this.forgetting.register(battle, hash);
    return this.using(battle);
  }

  private using(battle: Battle): Battle {
    this.recent = [battle, ...this.recent.filter((other) => other !== battle)].slice(0, KEPT_WHEN_UNUSED);
    return battle;
  }
}
