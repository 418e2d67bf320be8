import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { briefingOf, type BattleData } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';
import { wordingIn } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing, JumpTarget } from '../common/editing.ts';
import { reworded } from '../common/readers.ts';
import { TextField, PendingContext } from '../common/TextField.tsx';
import { useRemembered } from '../common/use-open-page.ts';
import { withBriefing, withBriefingMoved, withoutStrayBriefing } from '../edits/briefings.ts';
import { emptied } from '../edits/counter-starts.ts';
import { unusedId, type TableForm } from '../tables/table-form.ts';
import { TableView } from '../tables/TableView.tsx';
import { BriefingForm } from './BriefingForm.tsx';
import { scenarioForms } from './forms.ts';
import type { PartName } from './parts.ts';
import './scenario.css';
import { SetUp } from './SetUp.tsx';

const VIEWS = {
  map: [],
  roll: ['stations'],
  markers: ['markers', 'specialMarkers', 'reserves', 'entryOrder'],
  terms: ['terms', 'objectives', 'orderLimits', 'bans'],
  briefing: [],
} satisfies Record<string, PartName[]>;
type View = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as View[];

function viewOf(forms: Record<PartName, TableForm>, { path, field }: JumpTarget): View {
  const part = (field ?? path)[2];
  if (part === 'briefing' || path[0] === 'dispatches') return 'briefing';
  if (part === 'id' || part === 'name' || path[3] === 'objectives') return 'terms';
  const holds = (name: PartName): unknown => (field ? name === part : forms[name].table.cellAt(path));
  return VIEW_NAMES.find((each) => VIEWS[each].some(holds)) ?? 'map';
}

export function ScenarioPage({ editing }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { data, edit, jumpTarget, scenario: index, chooseScenario } = editing;
  const scenario = data.scenarios[index];
  const forms = scenarioForms(text, data, index);
  const { pending } = useContext(PendingContext);
  const [remembered, remember] = useRemembered('view');
  const [view, setView] = useState<View>(() =>
    jumpTarget ? viewOf(forms, jumpTarget) : (VIEW_NAMES.find((each) => each === remembered) ?? 'map'),
  );
  useLayoutEffect(() => remember(view), [view]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const changed = (next: ScenarioData): BattleData => ({
    ...data,
    scenarios: data.scenarios.with(index, next),
  });
  const change = (next: ScenarioData, removed?: string): string | null => edit(changed(next), removed);
  const rename = (id: string): string | null => {
    const refused = edit(withBriefingMoved(changed({ ...scenario, id }), scenario.id, id));
    if (refused === null)
      pending.move((field) =>
        field[0] === 'scenarios' && field[1] === scenario.id ? field.with(1, id) : field,
      );
    return refused;
  };
  const remove = (): void => {
    const name = t('app.editor.scenario.named', { id: scenario.id, name: wordingIn(text, scenario.name) });
    edit(withoutStrayBriefing({ ...data, scenarios: data.scenarios.toSpliced(index, 1) }, scenario.id), name);
    pending.drop(['scenarios', scenario.id]);
  };
  const add = (model: ScenarioData, briefing = {}): void => {
    promptChanged();
    const id = unusedId(
      'S',
      data.scenarios.map((each) => each.id),
    );
    const scenarios = [...data.scenarios, { ...model, id, name: t('app.editor.scenario.unnamed') }];
    const refused = edit(withBriefing({ ...data, scenarios }, id, briefing));
    setRefusal(refused);
    if (refused === null) chooseScenario(data.scenarios.length);
  };

  return (
    <div class="editor-scenario">
      <div class="editor-bar">
        <div class="tabs" role="group" aria-label={t('app.editor.page.scenarios')}>
          <select
            name="scenario"
            aria-label={t('app.editor.scenario.which')}
            value={index}
            onChange={(event) => chooseScenario(event.currentTarget.selectedIndex)}
          >
            {data.scenarios.map(({ id, name }, position) => (
              <option value={position}>{`${id} · ${wordingIn(text, name)}`}</option>
            ))}
          </select>
          <button data-control="new-scenario" onClick={() => add(emptied(scenario))}>
            {t('app.editor.scenario.new')}
          </button>
          <button data-control="copy-scenario" onClick={() => add(scenario, briefingOf(data, scenario.id))}>
            {t('app.editor.duplicate')}
          </button>
          <button data-control="remove-scenario" disabled={data.scenarios.length === 1} onClick={remove}>
            {t('app.home.delete')}
          </button>
        </div>
        <div class="tabs">
          {VIEW_NAMES.map((each) => (
            <button data-view={each} aria-pressed={each === view} onClick={() => setView(each)}>
              {t(`app.editor.scenario.view.${each}`)}
            </button>
          ))}
        </div>
        {refusal && (
          <p class="alert" role="alert">
            {refusal}
          </p>
        )}
      </div>
      {view === 'map' ? (
        <SetUp editing={editing} scenario={scenario} onChange={change} />
      ) : (
        <div key={`${view}${index}`} class={view === 'roll' ? 'editor-long' : 'editor-tables'}>
          {view === 'terms' && (
            <section class="editor-form">
              <label class="entry">
                <span>{t('app.editor.scenario.id')}</span>
                <TextField
                  field={['scenarios', scenario.id, 'id']}
                  label={t('app.editor.scenario.id')}
                  within={scenario.id}
                  name="scenario-id"
                  value={scenario.id}
                  onCommit={(typed) => rename(typed.trim())}
                />
              </label>
              <label class="entry">
                <span>{t('app.editor.scenario.name')}</span>
                <TextField
                  field={['scenarios', scenario.id, 'name']}
                  label={t('app.editor.scenario.name')}
                  within={scenario.id}
                  name="scenario-name"
                  value={wordingIn(text, scenario.name)}
                  onCommit={(typed) => change({ ...scenario, name: reworded(text, scenario.name, typed) })}
                />
              </label>
            </section>
          )}
          {view === 'briefing' && <BriefingForm editing={editing} />}
          {VIEWS[view].map((name) => (
            <TableView key={name} editing={editing} form={forms[name]} />
          ))}
        </div>
      )}
    </div>
  );
}
