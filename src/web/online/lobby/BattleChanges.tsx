import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { differencesOf, isDerived, PARTS, type BattleData } from '../../../battle/index.ts';
import { describeEdition } from '../../../text/edition.ts';
import { describeDifference, describePart } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';

/**
 * How a game's battle differs from the standard one. The page compares them itself, and need not trust the opponent.
 */
export function BattleChanges({
  standard,
  battle,
}: {
  standard: BattleData;
  battle: BattleData;
}): JSX.Element {
  const text = useText();
  // Every edited battle has an id of its own, which changes nothing in play.
  const all = useMemo(
    () => differencesOf(standard, isDerived(standard, battle) ? { ...battle, id: standard.id } : battle),
    [battle],
  );
  if (all.length === 0) return <p class="battle-changes">{text.t('app.online.standardBattle')}</p>;
  // The rules' edition is listed apart from the edits: a first-edition game may still be of the standard battle.
  const edition = all.find(({ change }) => change === 'edition');
  const another = all.find(({ change }) => change === 'another');
  const differences = all.filter((difference) => difference !== edition && difference !== another);
  return (
    <section class="battle-changes">
      {another && <p class="alert">{describeDifference(text, another)}</p>}
      {!another && differences.length > 0 && (
        <p class="alert">{text.t('app.online.editedBattle', { count: differences.length })}</p>
      )}
      {edition && (
        <p class="alert">
          {describeEdition(text, edition)}{' '}
          {!another && differences.length === 0 && text.t('app.editor.edition.otherwiseStandard')}
        </p>
      )}
      {PARTS.map((part) => {
        const inPart = differences.filter((difference) => difference.part === part);
        return (
          inPart.length > 0 && (
            <details key={part} open={differences.length <= 20}>
              <summary>
                {describePart(text, part)} ({inPart.length})
              </summary>
              <ul>
                {inPart.map((difference) => (
                  <li>{describeDifference(text, difference)}</li>
                ))}
              </ul>
            </details>
          )
        );
      })}
    </section>
  );
}
