import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { editorAddressOf } from '../kit/address.ts';
import { keepInHistory } from '../kit/tab-history.ts';
import type { BattleStore } from '../storage/battles/battle-store.ts';
import type { Draft } from '../storage/battles/draft.ts';
import type { GameStore } from '../storage/games/game-store.ts';
import { BattleEditor } from './BattleEditor.tsx';
import './editor.css';
import { MyBattles, type OpenFailure } from './MyBattles.tsx';

interface Props {
  readonly standard: Battle;
  readonly gameStore: GameStore;
  readonly battleStore: BattleStore;
  /** The battle to edit, or null for the list of them. */
  readonly id: string | null;
}

export function Editor({ id, ...rest }: Props): JSX.Element | null {
  const { battleStore, standard } = rest;
  const [opened, setOpened] = useState<Draft | OpenFailure | null>(null);
  useEffect(() => {
    const fail = (failure: OpenFailure): void => {
      keepInHistory({}, editorAddressOf(null));
      setOpened(failure);
    };
    if (id !== null)
      battleStore.open(id).then(
        (draft) => (draft ? setOpened(draft) : fail('missing')),
        () => fail('unreadable'),
      );
  }, []);
  // On regaining focus, reloads the battle, so that another tab's edits do not force a copy at the next save.
  useEffect(() => {
    if (opened === null || typeof opened === 'string') return;
    const catchUp = (): void =>
      void battleStore.open(opened.data.id).then(
        (draft) => draft && setOpened(draft),
        () => {},
      );
    addEventListener('focus', catchUp);
    return () => removeEventListener('focus', catchUp);
  }, [opened]);

  if (id !== null && opened === null) return null;
  if (opened === null || typeof opened === 'string')
    return <MyBattles standard={standard} battleStore={battleStore} arrivedWith={opened} />;
  return <BattleEditor {...rest} draft={opened} />;
}
