import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import { explainStanding, StandingMark, describeStanding } from '../kit/Value.tsx';
import { exceptionsIn, hasStanding, isChapter, linesOfRuling, type Section } from './book.ts';
import { Citation } from './Citation.tsx';
import { Prose, RulebookSearchContext, Words } from './Prose.tsx';
import type { Excerpt } from './search.ts';

function Badge({ section }: { section: Section }): JSX.Element {
  const text = useText();
  const exceptions = exceptionsIn(section);
  return (
    <p class="rule-badge" data-badge={section.standing}>
      <span title={explainStanding(text, section.standing)}>{describeStanding(text, section.standing)}</span>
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
  const search = useContext(RulebookSearchContext);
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
  const { section, blocks, rulings, abridged } = excerpt;
  // The results of a search are not in the book's order, so none is set as a chapter over the next.
  const searching = useContext(RulebookSearchContext) !== null;
  const Heading = isChapter(section) || searching ? 'h3' : 'h4';
  const number = section.number === null ? [] : [{ text: `${section.number} `, style: 'b' } as const];
  return (
    <section
      data-rule={section.id}
      data-marked={marked || undefined}
      class={searching ? 'result' : isChapter(section) ? 'chapter' : undefined}
      tabIndex={-1}
    >
      <header>
        <Heading>
          <Words line={[...number, { text: section.title }]} />
        </Heading>
        {hasStanding(section) && <Badge section={section} />}
      </header>
      {blocks.map((block) => (
        <Prose block={block} />
      ))}
      {rulings.length > 0 && <Rulings rulings={rulings} />}
      {abridged && (
        <p class="in-full">
          <Citation id={section.id}>{t('app.rulebook.inFull')}</Citation>
        </p>
      )}
    </section>
  );
}
