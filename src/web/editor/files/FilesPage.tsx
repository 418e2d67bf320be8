import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { TextField } from '../common/TextField.tsx';
import { Exports } from './Exports.tsx';
import { ImportButtons } from './Importer.tsx';
import { useImportInto } from './use-import.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function FilesPage({ editing }: { editing: Editing }): JSX.Element {
  const { data, edit } = editing;
  const importing = useImportInto(editing);
  const { t } = useText();
  return (
    <div class="editor-report">
      <section class="editor-form">
        <h2>{t('app.editor.choice.battle')}</h2>
        <label class="entry">
          <span>{t('app.editor.files.name')}</span>
          <TextField
            field={['name']}
            label={t('app.editor.files.name')}
            name="battle-name"
            value={data.name}
            onCommit={(name) => edit({ ...data, name: name.trim() })}
          />
        </label>
        <label class="entry">
          <span>{t('app.editor.files.hour')}</span>
          <select
            value={data.turnOneHour}
            onChange={(event) => edit({ ...data, turnOneHour: event.currentTarget.selectedIndex })}
          >
            {HOURS.map((hour) => (
              <option value={hour}>{t('terms.hour', { hour })}</option>
            ))}
          </select>
        </label>
      </section>
      <section>
        <h2>{t('app.export')}</h2>
        <Exports editing={editing} />
      </section>
      <section>
        <h2>{t('app.editor.files.import')}</h2>
        <p class="quiet">{t('app.editor.files.importHint')}</p>
        <ImportButtons importing={importing} />
      </section>
    </div>
  );
}
