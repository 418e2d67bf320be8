import type { JSX } from 'preact';
import { MarkSample } from '../../board/index.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import type { Caption } from '../decisions/offer.ts';

export function Captions({ captions }: { captions: readonly Caption[] }): JSX.Element {
  return (
    <div class="captions" aria-live="polite">
      {captions.map(({ mark, title, text, advice, rule }) => (
        <p key={`${title} ${text}`} data-mark={mark}>
          {mark && <MarkSample kind={mark === 'danger' || mark === 'oversight' ? 'threat' : mark} />}
          {title && <strong class="caption-title">{title} </strong>}
          {text} <RuleLink rule={rule} />
          {advice && <span class="advice"> {advice}</span>}
        </p>
      ))}
    </div>
  );
}
