import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import { meaningOf, StandingMark, wordFor } from '../kit/Value.tsx';
import { exceptionsIn, hasStanding, isChapter, linesOfRuling, type Section } from './book.ts';
import { Citation } from './Citation.tsx';
import { Prose, Searching, Words } from './Prose.tsx';
import type { Excerpt } from './search.ts';

function Badge({ entry }: { entry: Section }): JSX.Element {
  const text = useText();
  const exceptions = exceptionsIn(entry);
  return (
    <p class="rule-badge" data-badge={entry.standing}>
      <span title={meaningOf(text, entry.standing)}>{wordFor(text, entry.standing)}</span>
      {exceptions.length > 0 && (
        <small>
          {text.t('app.rulebook.except')}{' '}
          {exceptions.map((standing) => (
            <StandingMark key={standing} standing={standing} />
          ))}
        </small>
      )}
    </p>
  );
}

function Rulings({ rulings }: Pick<Section, 'rulings'>): JSX.Element {
  const { t } = useText();
  const search = useContext(Searching);
  const found = search !== null && rulings.flatMap(linesOfRuling).some(search.matches);
  return (
    <details open={found}>
      <summary>
        {t('app.rulebook.rulings', { count: rulings.length })} <StandingMark standing="reconstructed" />
      </summary>
      <dl>
        {rulings.map(({ question, answer }) => (
          <>
            <dt>
              <Words line={question} />
            </dt>
            <dd>
              <Words line={answer} />
            </dd>
          </>
        ))}
      </dl>
    </details>
  );
}

export function Rule({ excerpt, marked }: { excerpt: Excerpt; marked: boolean }): JSX.Element {
  const { t } = useText();
  const { entry, blocks, rulings, abridged } = excerpt;
  // The results of a search are not in the book's order, so none is set as a chapter over the next.
  const searching = useContext(Searching) !== null;
  const Heading = isChapter(entry) || searching ? 'h3' : 'h4';
  const number = entry.number === null ? [] : [{ text: `${entry.number} `, style: 'b' } as const];
  return (
    <section
      data-rule={entry.id}
      data-marked={marked || undefined}
      class={searching ? 'result' : isChapter(entry) ? 'chapter' : undefined}
      tabIndex={-1}
    >
      <header>
        <Heading>
          <Words line={[...number, { text: entry.title }]} />
        </Heading>
        {hasStanding(entry) && <Badge entry={entry} />}
      </header>
      {blocks.map((block) => (
        <Prose block={block} />
      ))}
      {rulings.length > 0 && <Rulings rulings={rulings} />}
      {abridged && (
        <p class="in-full">
          <Citation id={entry.id}>{t('app.rulebook.inFull')}</Citation>
        </p>
      )}
    </section>
  );
}
