import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useText } from '../language.tsx';
import { StandingMark } from '../reference/Value.tsx';
import { exceptionsIn, hasStanding, isChapter, textOf, type Entry } from './book.ts';
import { Prose, Searching, Words } from './Prose.tsx';
import { rulingLinesOf } from './search.ts';

function Badge({ entry }: { entry: Entry }): JSX.Element {
  const { t } = useText();
  const exceptions = exceptionsIn(entry);
  return (
    <p class="rule-badge" data-badge={entry.standing}>
      <span title={t(`app.reference.standing.${entry.standing}`)}>
        {t(`terms.standing.${entry.standing}`)}
      </span>
      {exceptions.length > 0 && (
        <small>
          {t('app.rulebook.inPart')}{' '}
          {exceptions.map((standing) => (
            <StandingMark key={standing} standing={standing} />
          ))}
        </small>
      )}
    </p>
  );
}

function Rulings({ entry }: { entry: Entry }): JSX.Element {
  const { t } = useText();
  const search = useContext(Searching);
  const found = rulingLinesOf(entry).some((line) => search?.matchesIn(textOf(line)).length);
  return (
    <details open={found}>
      <summary>
        {t('app.rulebook.rulings', { count: entry.rulings.length })} <StandingMark standing="reconstructed" />
      </summary>
      <dl>
        {entry.rulings.map(({ question, answer }) => (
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

export function Rule({ entry, marked }: { entry: Entry; marked: boolean }): JSX.Element {
  const { id, number, title, blocks, rulings } = entry;
  const Heading = isChapter(entry) ? 'h3' : 'h4';
  return (
    <section
      data-rule={id}
      data-marked={marked || undefined}
      class={isChapter(entry) ? 'chapter' : undefined}
      tabIndex={-1}
    >
      <header>
        <Heading>
          {number !== null && (
            <span class="rule-number">
              <Words line={[{ text: `${number} ` }]} />
            </span>
          )}
          <Words line={[{ text: title }]} />
        </Heading>
        {hasStanding(entry) && <Badge entry={entry} />}
      </header>
      {blocks.map((block) => (
        <Prose block={block} />
      ))}
      {rulings.length > 0 && <Rulings entry={entry} />}
    </section>
  );
}
