import type { JSX } from 'preact';
import { Sample } from '../board/index.ts';
import type { Caption } from '../decisions/offer.ts';
import { RuleLink } from './RuleLink.tsx';

export function Captions({ captions }: { captions: readonly Caption[] }): JSX.Element {
  return (
    <div class="captions" aria-live="polite">
      {captions.map(({ mark, text, rule }) => (
        <p key={text} data-mark={mark}>
          {mark && <Sample kind={mark} />}
          {text} <RuleLink rule={rule} />
        </p>
      ))}
    </div>
  );
}
