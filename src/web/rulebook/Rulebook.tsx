import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { STANDINGS, type Battle } from '../../battle/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { LanguageSwitch, useText } from '../kit/language.tsx';
import { NotLoaded } from '../kit/lazy.tsx';
import { useBack } from '../kit/use-back.ts';
import { explainStanding, StandingMark, describeStanding } from '../kit/Value.tsx';
import { exceptionsIn, headingOf, MARKS, type Book } from './book.ts';
import { CitationContext } from './Citation.tsx';
import { Contents, useTitle } from './Contents.tsx';
import { RulebookSearchContext } from './Prose.tsx';
import { Rule } from './Rule.tsx';
import './rulebook.css';
import './pages.css';
import { outlineOf, resultsOf, search, wholeExcerpt } from './search.ts';
import { useBook } from './use-book.ts';
import { useReading, type Reading } from './use-reading.ts';

function Legend({ book }: { book: Book }): JSX.Element {
  const text = useText();
  const isEdited = useMemo(() => book.some((section) => exceptionsIn(section).includes('edited')), [book]);
  return (
    <ul class="rule-legend" aria-label={text.t('app.rulebook.legend')}>
      {(isEdited ? MARKS : STANDINGS).map((standing) => (
        <li key={standing}>
          <StandingMark standing={standing} /> <span>{explainStanding(text, standing)}</span>
          <span>{describeStanding(text, standing)}</span>
        </li>
      ))}
    </ul>
  );
}

function WayBack({
  book,
  reading: { previous, back },
}: {
  book: Book;
  reading: Reading;
}): JSX.Element | null {
  const { t } = useText();
  const titleOf = useTitle();
  const section = book.find(({ id }) => id === previous?.point?.id);
  if (!previous) return null;
  return (
    <button class="way-back" onClick={back}>
      {section && previous.query === ''
        ? t('app.rulebook.backTo', { rule: headingOf({ ...section, title: titleOf(section) }) })
        : t('app.rulebook.backToSearch')}
    </button>
  );
}

interface Props {
  /** The battle of the game on screen, if there is one. */
  readonly battle: Battle | null;
  readonly rule: string | undefined;
  readonly onClose: () => void;
}

export function Rulebook({ battle, rule, onClose }: Props): JSX.Element {
  const { t, language, touch } = useText();
  const { translation, failed } = useBook(language, battle);
  const reading = useReading(translation, rule);
  const { query, marked, turnTo } = reading;
  const [unfolded, setUnfolded] = useState(false);
  useBack(unfolded, () => setUnfolded(false));
  // Android's Back comes to a dialog as a request to close, and not through the history.
  useLayoutEffect(() => {
    if (!unfolded) return;
    const fold = (request: Event): void => {
      request.preventDefault();
      setUnfolded(false);
    };
    addEventListener('cancel', fold, true);
    return () => removeEventListener('cancel', fold, true);
  }, [unfolded]);
  const field = useRef<HTMLInputElement>(null);
  // On a touch screen, the field would bring up the keyboard over the pages.
  useLayoutEffect(() => {
    const typing = rule === undefined && !touch;
    (typing ? field : reading.pages).current!.focus();
  }, []);

  const book = useMemo(() => translation?.book ?? [], [translation]);
  const activeSearch = useMemo(() => search(book, query), [book, query]);
  const sections = useMemo(() => (activeSearch ? outlineOf(book, activeSearch) : book), [book, activeSearch]);
  const citing = useMemo(() => {
    const follow: typeof turnTo = (id, from) => {
      setUnfolded(false);
      turnTo(id, from);
    };
    return { book, turnTo: follow };
  }, [book, turnTo]);
  // Memoised, so that scrolling redraws only the contents.
  const rules = useMemo(
    () =>
      (activeSearch ? resultsOf(book, activeSearch) : book.map(wholeExcerpt)).map((excerpt) => {
        const { id, chapter } = excerpt.section;
        return <Rule key={id} excerpt={excerpt} marked={marked === id || marked === chapter} />;
      }),
    [book, activeSearch, marked],
  );

  const count = translation && activeSearch?.found.size;
  const onSubmit = (submit: Event): void => {
    submit.preventDefault();
    const numbered = book.find(({ number }) => number === query.trim().toUpperCase());
    if (numbered) citing.turnTo(numbered.id);
    else reading.pages.current!.focus();
  };

  return (
    <Dialog name="rulebook" title={t('app.rules')} onClose={onClose}>
      <CitationContext.Provider value={citing}>
        <Contents sections={sections} current={reading.current} unfolded={unfolded} />
        <form role="search" onSubmit={onSubmit}>
          <input
            ref={field}
            type="search"
            enterKeyHint="search"
            autocomplete="off"
            autocapitalize="off"
            aria-label={t('app.rulebook.search')}
            placeholder={t('app.rulebook.search')}
            value={query}
            onInput={({ currentTarget }) => {
              setUnfolded(false);
              reading.find(currentTarget.value);
            }}
          />
        </form>
        <button class="unfold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {t('app.rulebook.contents')}
        </button>
        <LanguageSwitch />
        <div class="rule-news">
          <p role="status">
            {count === 0 && t('app.rulebook.none', { query: query.trim() })}
            {!!count && t('app.rulebook.found', { count })}
          </p>
          {failed && (
            <p class="alert" role="alert">
              <NotLoaded />
            </p>
          )}
        </div>
        <div
          ref={reading.pages}
          class="rule-pages"
          role="region"
          aria-label={t('app.rules')}
          aria-busy={!translation && !failed}
          lang={translation?.language}
          tabIndex={0}
          onScroll={reading.onScroll}
        >
          <RulebookSearchContext.Provider value={activeSearch}>{rules}</RulebookSearchContext.Provider>
        </div>
        <WayBack book={book} reading={reading} />
        <Legend book={book} />
      </CitationContext.Provider>
    </Dialog>
  );
}
