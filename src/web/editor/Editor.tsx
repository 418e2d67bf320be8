import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { editorAddressOf } from '../address.ts';
import { keepInHistory } from '../parts/tab-history.ts';
import type { Library } from '../storage/library.ts';
import './editor.css';
import { MyBattles, type Mishap } from './MyBattles.tsx';
import type { Draft } from './storage/draft.ts';
import type { Shelf } from './storage/shelf.ts';
import { Workbench } from './Workbench.tsx';

interface Props {
  readonly standard: Battle;
  readonly library: Library;
  readonly shelf: Shelf;
  /** The battle to edit, or null for the list of them. */
  readonly id: string | null;
}

export function Editor({ id, ...rest }: Props): JSX.Element | null {
  const { shelf, standard } = rest;
  const [opened, setOpened] = useState<Draft | Mishap | null>(null);
  useEffect(() => {
    const fail = (mishap: Mishap): void => {
      keepInHistory({}, editorAddressOf(null));
      setOpened(mishap);
    };
    if (id !== null)
      shelf.open(id).then(
        (draft) => (draft ? setOpened(draft) : fail('missing')),
        () => fail('unreadable'),
      );
  }, []);
  // Coming back from another tab, it takes up that tab's work rather than forking at the next edit.
  useEffect(() => {
    if (opened === null || typeof opened === 'string') return;
    const catchUp = (): void =>
      void shelf.open(opened.data.id).then(
        (draft) => draft && setOpened(draft),
        () => {},
      );
    addEventListener('focus', catchUp);
    return () => removeEventListener('focus', catchUp);
  }, [opened]);

  if (id !== null && opened === null) return null;
  if (opened === null || typeof opened === 'string')
    return <MyBattles standard={standard} shelf={shelf} arrivedWith={opened} />;
  return <Workbench {...rest} draft={opened} />;
}
