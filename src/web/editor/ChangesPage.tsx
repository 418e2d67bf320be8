import type { JSX } from 'preact';
import { differencesOf, isRecord, PARTS, type BattleData } from '../../battle/index.ts';
import { describeEdition } from '../../text/edition.ts';
import { describeDifference, describePart } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';
import type { Editing, Sought } from './common/editing.ts';

/** A difference names the items of a list by id, where a table wants their places. */
function placed(data: BattleData, path: readonly string[]): Sought['path'] {
  if (path[0] === 'briefings') return placed(data, ['scenarios', path[1], 'briefing']);
  let at: unknown = data;
  return path.map((key) => {
    const items = Array.isArray(at) ? (at as { id?: string }[]) : [];
    const place = items.findIndex(({ id }, i) => (path[0] === 'charts' ? String(i) : id) === key);
    at = place >= 0 ? (at as unknown[])[place] : isRecord(at) ? at[key] : undefined;
    return place >= 0 ? place : key;
  });
}

function Lines({
  title,
  lines,
  seek,
}: {
  title: string;
  lines: [string, Sought][];
  seek: Editing['seek'];
}): JSX.Element | null {
  const { t } = useText();
  if (lines.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {lines.map(([line, sought]) => (
          <li>
            <span>{line}</span>
            <button onClick={() => seek(sought)}>{t('app.editor.show')}</button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ChangesPage({
  editing: { standard, original, data, seek },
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
        seek={seek}
        lines={differences
          .filter(({ change }) => change === 'edition')
          .map((difference) => [describeEdition(text, difference), { path: difference.path }])}
      />
      {PARTS.map((part) => (
        <Lines
          title={describePart(text, part)}
          seek={seek}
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
