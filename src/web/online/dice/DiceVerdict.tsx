import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeTime } from '../../kit/dates.ts';
import { useText } from '../../kit/language.tsx';
import { describeFailure } from '../connection/api.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import { useRerun } from './use-rerun.ts';
import { breachOf, countsIn, unpledgedRollsOf } from './verdict.ts';
import type { Seed, Witness } from './witness.ts';
import { describeBreach, describeCounts } from './wording.ts';

const HASH = /[0-9a-f]{64}/g;

/** One or more hashes, however they were spaced. Null if it is anything else. */
function hashesIn(pasted: string): string[] | null {
  const digits = pasted.toLowerCase().replace(/[\s,;]/g, '');
  return digits.replace(HASH, '') === '' ? (digits.match(HASH) ?? []) : null;
}

interface Props {
  readonly game: RemoteGame;
  readonly witness: Witness;
  readonly seeds: readonly Seed[];
}

/** Whether a finished game's dice were fair, and how much of that this device can vouch for. */
export function DiceVerdict({ game, witness, seeds }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const received = game.received!;
  const [rerun, retry] = useRerun(game);
  const [pasted, setPasted] = useState('');
  const vouched = hashesIn(pasted);
  const isStray = vouched?.some((hash) => !seeds.some(({ at }) => witness.pledges[at].hash === hash));
  const breach = breachOf(witness, received, seeds) ?? (rerun && 'breach' in rerun ? rerun.breach : null);
  const gaps = unpledgedRollsOf(witness, received, seeds, vouched ?? []);
  const counts = countsIn(received);
  const kept = t(seeds.length > 1 ? 'app.dice.seedsKept' : 'app.dice.seedKept');

  const judge = (): ['broken' | 'checking' | 'unchecked' | 'partial' | 'fair', ...string[]] => {
    if (breach) return ['broken', describeBreach(text, received.view.battle, breach)];
    if (isStray) return ['broken', t('app.dice.kept.stray')];
    if (!rerun) return ['checking', kept];
    if ('failure' in rerun) return ['unchecked', describeFailure(text, rerun.failure)];
    const actions = t('app.dice.actions', { count: received.entries.length });
    return [
      gaps.length > 0 ? 'partial' : 'fair',
      `${kept} ${t('app.dice.rerun', { ...describeCounts(text, counts), actions })}`,
      ...gaps.map(({ pledge: { seen, isInherited }, ...before }) =>
        t(isInherited ? 'app.dice.undated' : 'app.dice.late', {
          ...describeCounts(text, before),
          date: describeTime(text, seen.at),
          turn: seen.turn,
        }),
      ),
      ...(seeds.length > 1 ? [t('app.dice.restores', { count: seeds.length - 1 })] : []),
      ...(vouched?.length ? [t('app.dice.kept.matches')] : []),
    ];
  };
  const [verdict, ...reasons] = judge();
  const title = verdict === 'fair' && counts.dice + counts.draws === 0 ? 'noDice' : verdict;
  return (
    <div class="verdict" data-verdict={verdict}>
      <div role="status">
        <strong>{t(`app.dice.verdict.${title}`)}</strong>
        {reasons.map((reason) => (
          <p>{reason}</p>
        ))}
      </div>
      {verdict === 'unchecked' && (
        <button data-control="check-again" onClick={retry}>
          {t('app.dice.retry')}
        </button>
      )}
      {!breach && (
        <details>
          <summary>{t('app.dice.kept.ask')}</summary>
          <input
            name="kept-hash"
            aria-label={t('app.dice.kept.ask')}
            aria-invalid={vouched === null}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={2000}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <p role="status">{vouched === null && t('app.dice.kept.malformed')}</p>
        </details>
      )}
    </div>
  );
}
