import type { JSX } from 'preact';
import { SIDE_NAMES, USUAL_COLOURS, type BattleData, type SideName } from '../../battle/index.ts';
import { describeArmy, describeWord, LANGUAGES, type Language } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';
import type { Editing } from './common/editing.ts';
import { TextField } from './common/TextField.tsx';
import { useLanguageFields } from './common/use-language-fields.ts';
import { withArmy, withEdge } from './edits/armies.ts';
import { TEXTS } from './tables/table-form.ts';

const EDGES = ['south', 'north'] as const;

/** The name in a sentence of the log, since its article and its number are guessed. */
function sampleOf(data: BattleData, side: SideName, language: Language): string {
  const text = TEXTS[LANGUAGES.indexOf(language)];
  return text.t('log.initiative.won', { side: describeArmy(text, data, side) });
}

function ArmyForm({ editing: { data, edit }, side }: { editing: Editing; side: SideName }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { name, colour, edge } = data.sides[side];
  const { texts: names, retype } = useLanguageFields(name);
  const title = t(`app.editor.armies.army.${side}`);
  const rename = (language: Language, typed: string): string | null =>
    edit(withArmy(data, side, { name: retype(language, typed) }));
  return (
    <section class="editor-form" data-army={side}>
      <h2>{title}</h2>
      {[text.language, ...LANGUAGES.filter((each) => each !== text.language)].map((language) => (
        <div key={language}>
          <label class="entry">
            <span>{t(`app.editor.armies.name.${language}`)}</span>
            <TextField
              field={['sides', side, 'name', language]}
              label={t(`app.editor.armies.name.${language}`)}
              within={title}
              name={`name-${language}`}
              value={names[language]}
              placeholder={describeArmy(TEXTS[LANGUAGES.indexOf(language)], data, side).name}
              onCommit={(typed) => rename(language, typed)}
            />
          </label>
          <p class="quiet hint" lang={language}>
            <i>{sampleOf(data, side, language)}</i>
          </p>
        </div>
      ))}
      <div class="entry">
        <label for={`colour-${side}`}>{t('app.editor.armies.colour')}</label>
        <div class="tabs">
          <input
            type="color"
            id={`colour-${side}`}
            value={colour ?? USUAL_COLOURS[side]}
            onChange={({ currentTarget }) => edit(withArmy(data, side, { colour: currentTarget.value }))}
          />
          <button disabled={!colour} onClick={() => edit(withArmy(data, side, { colour: undefined }))}>
            {t('app.editor.armies.usualColour')}
          </button>
        </div>
      </div>
      <label class="entry">
        <span>{t('app.editor.armies.edge')}</span>
        <select
          name="edge"
          value={edge}
          onChange={({ currentTarget }) => edit(withEdge(data, side, EDGES[currentTarget.selectedIndex]))}
        >
          {EDGES.map((each) => (
            <option value={each}>{describeWord(text, each)}</option>
          ))}
        </select>
      </label>
    </section>
  );
}

export function ArmiesPage({ editing }: { editing: Editing }): JSX.Element {
  const { t } = useText();
  return (
    <div class="editor-report">
      <p class="quiet">{t('app.editor.armies.hint')}</p>
      {SIDE_NAMES.map((side) => (
        <ArmyForm editing={editing} side={side} />
      ))}
    </div>
  );
}
