import type { JSX } from 'preact';
import { differencesOf, isRecord, PARTS, type BattleData } from '../../battle/index.ts';
import { describeEdition } from '../../text/edition.ts';
import { describeDifference, describePart } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';
import type { Editing, JumpTarget } from './common/editing.ts';

/** Turns a difference's path, which gives the items of a list by id, into one by index. */
function placed(data: BattleData, path: readonly string[]): JumpTarget['path'] {
  if (path[0] === 'briefings') return placed(data, ['scenarios', path[1], 'briefing']);
  let at: unknown = data;
  return path.map((key) => {
    const items = Array.isArray(at) ? (at as { id?: string }[]) : [];
    const index = items.findIndex(({ id }, i) => (path[0] === 'charts' ? String(i) : id) === key);
    at = index >= 0 ? (at as unknown[])[index] : isRecord(at) ? at[key] : undefined;
    return index >= 0 ? index : key;
  });
}

function Lines({
  title,
  lines,
  jumpTo,
}: {
  title: string;
  lines: [string, JumpTarget][];
  jumpTo: Editing['jumpTo'];
}): JSX.Element | null {
  const { t } = useText();
  if (lines.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {lines.map(([line, jumpTarget]) => (
          <li>
            <span>{line}</span>
            <button onClick={() => jumpTo(jumpTarget)}>{t('app.editor.show')}</button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ChangesPage({
  editing: { standard, original, data, jumpTo },
}: {
  editing: Editing;
}): JSX.Element {
  const text = useText();
  // Every copy has an id and a name of its own, which are no news to its author.
  const compared = original ? { ...data, id: original.id, name: original.name } : data;
  const differences = differencesOf(standard.data, compared).filter(({ change }) => change !== 'another');
  const [some, none] = original ? (['intro', 'none'] as const) : (['chartsOnly', 'seriesCharts'] as const);
  return (
    <div class="editor-report">
      <p class="quiet">
        {!original && `${text.t('app.editor.changes.another')} `}
        {text.t(`app.editor.changes.${differences.length > 0 ? some : none}`)}
      </p>
      <Lines
        title={text.t('app.editor.rules.title')}
        jumpTo={jumpTo}
        lines={differences
          .filter(({ change }) => change === 'edition')
          .map((difference) => [describeEdition(text, difference), { path: difference.path }])}
      />
      {PARTS.map((part) => (
        <Lines
          title={describePart(text, part)}
          jumpTo={jumpTo}
          lines={differences
            .filter((difference) => difference.part === part && difference.change !== 'edition')
            .map((difference) => [
              describeDifference(text, difference),
              { path: placed(data, difference.path), hexes: difference.hexes },
            ])}
        />
      ))}
    </div>
  );
}
