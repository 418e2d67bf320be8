import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeTime } from '../../kit/dates.ts';
import { useText } from '../../kit/language.tsx';
import { describeFailure } from '../connection/api.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import type { Seed, DiceNotes } from './notes.ts';
import { useRerun } from './use-rerun.ts';
import { failedCheckOf, countsIn, unpledgedRollsOf } from './verdict.ts';
import { describeFailedCheck, describeCounts } from './wording.ts';

const HASH = /[0-9a-f]{64}/g;

/** The hashes in pasted text, however they are spaced. Null if it holds anything else. */
function hashesIn(pasted: string): string[] | null {
  const digits = pasted.toLowerCase().replace(/[\s,;]/g, '');
  return digits.replace(HASH, '') === '' ? (digits.match(HASH) ?? []) : null;
}

interface Props {
  readonly game: RemoteGame;
  readonly notes: DiceNotes;
  readonly seeds: readonly Seed[];
}

/** Whether a finished game's dice were fair, and how much of that this device can vouch for. */
export function DiceVerdict({ game, notes, seeds }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const received = game.received!;
  const [rerun, retry] = useRerun(game);
  const [pasted, setPasted] = useState('');
  const pastedHashes = hashesIn(pasted);
  const isUnknownHash = pastedHashes?.some(
    (hash) => !seeds.some(({ at }) => notes.pledges[at].hash === hash),
  );
  const failedCheck =
    failedCheckOf(notes, received, seeds) ?? (rerun && 'failedCheck' in rerun ? rerun.failedCheck : null);
  const unpledged = unpledgedRollsOf(notes, received, seeds, pastedHashes ?? []);
  const counts = countsIn(received);
  const kept = t(seeds.length > 1 ? 'app.dice.seedsKept' : 'app.dice.seedKept');

  const judge = (): ['broken' | 'checking' | 'unchecked' | 'partial' | 'fair', ...string[]] => {
    if (failedCheck) return ['broken', describeFailedCheck(text, received.view.battle, failedCheck)];
    if (isUnknownHash) return ['broken', t('app.dice.kept.stray')];
    if (!rerun) return ['checking', kept];
    if ('failure' in rerun) return ['unchecked', describeFailure(text, rerun.failure)];
    const actions = t('app.dice.actions', { count: received.entries.length });
    return [
      unpledged.length > 0 ? 'partial' : 'fair',
      `${kept} ${t('app.dice.rerun', { ...describeCounts(text, counts), actions })}`,
      ...unpledged.map(({ pledge: { seen, isInherited }, ...before }) =>
        t(isInherited ? 'app.dice.undated' : 'app.dice.late', {
          ...describeCounts(text, before),
          date: describeTime(text, seen.at),
          turn: seen.turn,
        }),
      ),
      ...(seeds.length > 1 ? [t('app.dice.restores', { count: seeds.length - 1 })] : []),
      ...(pastedHashes?.length ? [t('app.dice.kept.matches')] : []),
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
      {!failedCheck && (
        <details>
          <summary>{t('app.dice.kept.ask')}</summary>
          <input
            name="kept-hash"
            aria-label={t('app.dice.kept.ask')}
            aria-invalid={pastedHashes === null}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={2000}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <p role="status">{pastedHashes === null && t('app.dice.kept.malformed')}</p>
        </details>
      )}
    </div>
  );
}
