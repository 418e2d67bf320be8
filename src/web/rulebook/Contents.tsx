import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import { StandingMark } from '../kit/Value.tsx';
import { hasStanding, isChapter, PREFACE, type Book, type Section } from './book.ts';
import { Citation } from './Citation.tsx';

/** What an entry goes by in a list. The preface's own title is the book's. */
export function useTitle(): (entry: Section) => string {
  const { t } = useText();
  return ({ id, title }) => (id === PREFACE ? t('app.rulebook.preface') : title);
}

interface Props {
  readonly entries: Book;
  readonly current: string | undefined;
  /** On a narrow screen, it is shown in place of the pages. */
  readonly unfolded: boolean;
}

export function Contents({ entries, current, unfolded }: Props): JSX.Element {
  const { t } = useText();
  const titleOf = useTitle();
  const nav = useRef<HTMLElement>(null);
  const currentLink = (): HTMLElement | null => nav.current!.querySelector('[aria-current]');
  useLayoutEffect(() => void currentLink()?.scrollIntoView({ block: 'nearest' }), [current]);
  useLayoutEffect(() => void (unfolded && currentLink()?.focus()), [unfolded]);
  const link = (entry: Section): JSX.Element => (
    <Citation id={entry.id} current={entry.id === current}>
      <b>{entry.number} </b>
      <span>{titleOf(entry)} </span>
      {hasStanding(entry) && <StandingMark standing={entry.standing} />}
    </Citation>
  );
  return (
    <nav ref={nav} aria-label={t('app.rulebook.contents')}>
      <ol>
        {entries.filter(isChapter).map((chapter) => {
          const rules = entries.filter((entry) => entry.chapter === chapter.id && entry !== chapter);
          return (
            <li key={chapter.id}>
              {link(chapter)}
              {rules.length > 0 && (
                <ol>
                  {rules.map((rule) => (
                    <li key={rule.id}>{link(rule)}</li>
                  ))}
                </ol>
              )}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
