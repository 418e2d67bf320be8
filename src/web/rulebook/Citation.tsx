import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { ruleAddressOf } from './address.ts';
import type { Book } from './book.ts';
import type { Reading } from './use-reading.ts';

export const CitationContext = createContext<{ book: Book; turnTo: Reading['turnTo'] } | null>(null);

interface Props {
  readonly id: string;
  readonly current?: boolean;
  readonly children: ComponentChildren;
}

/** A link to a section. */
export function Citation({ id, current, children }: Props): JSX.Element {
  const { book, turnTo } = useContext(CitationContext)!;
  return (
    <a
      href={ruleAddressOf(id)}
      title={current === undefined ? book.find((section) => section.id === id)?.title : undefined}
      aria-current={current ? 'location' : undefined}
      onClick={(click) => {
        if (click.ctrlKey || click.metaKey || click.shiftKey) return;
        // The address stays the game's.
        click.preventDefault();
        turnTo(id, click.currentTarget.closest<HTMLElement>('[data-rule]')?.dataset.rule);
      }}
    >
      {children}
    </a>
  );
}
