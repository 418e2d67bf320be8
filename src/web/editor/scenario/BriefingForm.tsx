import type { JSX } from 'preact';
import {
  briefingOf,
  dispatchOf,
  SIDE_NAMES,
  turnsOf,
  type BattleData,
  type Wording,
} from '../../../battle/index.ts';
import type { BriefingData, SideBriefing } from '../../../battle/schema/briefing.ts';
import { MOST } from '../../../battle/schema/values.ts';
import { LANGUAGES } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { FieldPath } from '../../storage/battles/pending.ts';
import type { Editing } from '../common/editing.ts';
import { TextField } from '../common/TextField.tsx';
import { useLanguageFields } from '../common/use-language-fields.ts';
import { withBriefing, withDispatch, withSideBriefing } from '../edits/briefings.ts';

interface PassageProps {
  readonly field: FieldPath;
  readonly label: string;
  readonly within: string;
  readonly wording: Wording | undefined;
  readonly onChange: (wording: Wording | undefined) => string | null;
}

/** One text, with a field for each language. */
function Passage({ field, label, within, wording, onChange }: PassageProps): JSX.Element {
  const { t } = useText();
  const { texts, retype } = useLanguageFields(wording);
  return (
    <div class="editor-passage">
      <h3>{label}</h3>
      {LANGUAGES.map((language) => (
        <label>
          <small class="quiet">{t(`battle.word.${language}`)}</small>
          <TextField
            prose={language}
            field={[...field, language]}
            label={`${label}, ${t(`battle.word.${language}`)}`}
            within={within}
            value={texts[language]}
            placeholder={typeof wording === 'string' ? t('app.editor.scenario.briefing.same') : undefined}
            onCommit={(typed) => onChange(retype(language, typed))}
          />
        </label>
      ))}
    </div>
  );
}

/** A scenario's briefing, and the battle's dispatches for its turns. */
export function BriefingForm({
  editing: { data, edit, scenario: index },
}: {
  editing: Editing;
}): JSX.Element {
  const { t } = useText();
  const scenario = data.scenarios[index];
  const { id } = scenario;
  const briefing = briefingOf(data, id);
  const brief = (next: BriefingData): BattleData => withBriefing(data, id, next);
  const home = ['scenarios', id, 'briefing'];
  const dispatches = t('app.editor.scenario.briefing.dispatches');
  // Every dispatch can be reached, even one for a turn that no scenario has.
  const turns = new Set([...turnsOf(scenario), ...(data.dispatches ?? []).map(({ turn }) => turn)]);
  return (
    <>
      <section class="editor-form">
        <h2>{t('app.editor.scenario.view.briefing')}</h2>
        <p class="quiet">{t('app.editor.scenario.briefing.hint')}</p>
        <Passage
          field={[...home, 'story']}
          label={t('app.editor.scenario.briefing.story')}
          within={id}
          wording={briefing.story}
          onChange={(story) => edit(brief({ ...briefing, story }))}
        />
      </section>
      {SIDE_NAMES.map((side) => {
        const { situation, advice = [] } = briefing[side] ?? {};
        const name = t(`terms.side.${side}`);
        const change = (part: SideBriefing): string | null =>
          edit(brief(withSideBriefing(briefing, side, part)));
        return (
          <section class="editor-form" aria-label={name}>
            <h2>{name}</h2>
            <Passage
              field={[...home, side, 'situation']}
              label={t('app.briefing.situation')}
              within={`${id}, ${name}`}
              wording={situation}
              onChange={(wording) => change({ situation: wording })}
            />
            {[...advice, undefined].slice(0, MOST.advice).map((piece, position) => (
              <Passage
                field={[...home, side, position]}
                label={t('app.editor.scenario.briefing.advice', { rank: position + 1 })}
                within={`${id}, ${name}`}
                wording={piece}
                onChange={(wording) =>
                  change({ advice: advice.toSpliced(position, 1, ...(wording ? [wording] : [])) })
                }
              />
            ))}
          </section>
        );
      })}
      <section class="editor-form">
        <h2>{dispatches}</h2>
        <p class="quiet">{t('app.editor.scenario.briefing.dispatchesHint')}</p>
        {[...turns]
          .sort((a, b) => a - b)
          .map((turn) => (
            <Passage
              key={turn}
              field={['dispatches', turn]}
              label={t('app.editor.scenario.briefing.turn', { turn })}
              within={dispatches}
              wording={dispatchOf(data, turn)}
              onChange={(wording) => edit(withDispatch(data, turn, wording))}
            />
          ))}
      </section>
    </>
  );
}
