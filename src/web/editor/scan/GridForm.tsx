import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Layout } from '../../../battle/schema/map.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { TextField } from '../common/TextField.tsx';
import { tryGrid, type Regridded } from '../edits/regrid.ts';

const MOST = 99;

export function GridForm({ editing: { data, standard, original, edit } }: { editing: Editing }): JSX.Element {
  const { t } = useText();
  const [last, setLast] = useState<Regridded | null>(null);
  const { westernRows } = data.map;
  const change = (layout: Partial<Layout>): string | null => {
    const result = tryGrid(data.map, layout, standard.data.map);
    setLast(result);
    return edit({ ...data, map: result.map });
  };
  const resize = (side: 'rows' | 'columns', typed: string): string | null =>
    /^\s*\d+\s*$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST
      ? change({ [side]: Number(typed) })
      : t('app.editor.grid.badSize', { most: MOST });
  // The report is dropped once the change is undone.
  const report = last?.map === data.map ? last : null;
  return (
    <section>
      <h2>{t('app.editor.grid.title')}</h2>
      <p class="quiet hint">
        {original && t('app.editor.grid.guessed')} {t('app.editor.grid.hint')}
      </p>
      {(['rows', 'columns'] as const).map((side) => (
        <label class="entry">
          <span>{t(`app.editor.grid.size.${side}`)}</span>
          <TextField
            field={['map', side]}
            label={t(`app.editor.grid.size.${side}`)}
            name={side}
            numeric
            value={String(data.map[side])}
            onCommit={(typed) => resize(side, typed)}
          />
        </label>
      ))}
      <label class="entry">
        <span>{t('app.editor.grid.offset')}</span>
        <select
          name="westernRows"
          value={westernRows}
          onChange={(event) => change({ westernRows: event.currentTarget.value as Layout['westernRows'] })}
        >
          {(['even', 'odd'] as const).map((parity) => (
            <option value={parity}>{t(`app.editor.grid.parity.${parity}`)}</option>
          ))}
        </select>
      </label>
      <div role="status">
        {report && report.lost > 0 && (
          <p class="alert">{t('app.editor.grid.lost', { count: report.lost })}</p>
        )}
        {report && report.mended > 0 && (
          <p class="alert">{t('app.editor.grid.mended', { count: report.mended })}</p>
        )}
      </div>
    </section>
  );
}
