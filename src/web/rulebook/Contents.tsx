import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import { StandingMark } from '../kit/Value.tsx';
import { hasStanding, isChapter, PREFACE, type Book, type Section } from './book.ts';
import { Citation } from './Citation.tsx';

/** A section's title in a list. The preface gets a name, since its own heading is the book's title. */
export function useTitle(): (section: Section) => string {
  const { t } = useText();
  return ({ id, title }) => (id === PREFACE ? t('app.rulebook.preface') : title);
}

interface Props {
  readonly sections: Book;
  readonly current: string | undefined;
  /** On a narrow screen, it is shown in place of the pages. */
  readonly unfolded: boolean;
}

export function Contents({ sections, current, unfolded }: Props): JSX.Element {
  const { t } = useText();
  const titleOf = useTitle();
  const nav = useRef<HTMLElement>(null);
  const currentLink = (): HTMLElement | null => nav.current!.querySelector('[aria-current]');
  useLayoutEffect(() => void currentLink()?.scrollIntoView({ block: 'nearest' }), [current]);
  useLayoutEffect(() => void (unfolded && currentLink()?.focus()), [unfolded]);
  const link = (section: Section): JSX.Element => (
    <Citation id={section.id} current={section.id === current}>
      <b>{section.number} </b>
      <span>{titleOf(section)} </span>
      {hasStanding(section) && <StandingMark standing={section.standing} />}
    </Citation>
  );
  return (
    <nav ref={nav} aria-label={t('app.rulebook.contents')}>
      <ol>
        {sections.filter(isChapter).map((chapter) => {
          const rules = sections.filter((section) => section.chapter === chapter.id && section !== chapter);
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
