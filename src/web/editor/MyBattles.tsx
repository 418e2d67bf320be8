import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { addressOf } from '../address.ts';
import { useText } from '../language.tsx';
import type { Listed, Shelf } from './storage/shelf.ts';

export function MyBattles({ standard, shelf }: { standard: Battle; shelf: Shelf }): JSX.Element {
  const { t } = useText();
  const [battles, setBattles] = useState<readonly Listed[]>([]);
  const refresh = async (): Promise<void> => setBattles((await shelf.list()).battles);
  useEffect(() => void refresh(), []);
  const copy = (): Promise<void> =>
    shelf
      .add(
        { ...standard.data, name: t('app.editor.shelf.copyName', { name: standard.data.name }) },
        standard.data.id,
      )
      .then(refresh);
  return (
    <main class="home">
      <a href={addressOf(null)}>{t('app.home.link')}</a>
      <h1>{t('app.editor.title')}</h1>
      <button onClick={() => void copy()}>{t('app.editor.shelf.copyStandard')}</button>
      <ul class="games">
        {battles.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
    </main>
  );
}
