import type { JSX } from 'preact';
import { SIDE_NAMES } from '../../../battle/index.ts';
import type { Split } from '../../../review/index.ts';
import { describeLead, describeVerdict, leaderOf, splitLinesOf } from '../../../review/wording.ts';
import { useText } from '../../kit/language.tsx';

/** The final lead, split by cause. Each bar grows from the middle toward the side that it favoured. */
export function LuckAndPlay({ split }: { split: Split }): JSX.Element {
  const text = useText();
  const { t } = text;
  const lines = splitLinesOf(text, split);
  const widest = Math.max(1, ...lines.map(({ lead }) => Math.abs(lead)));
  return (
    <section class="split">
      <h2>{t('app.review.split.title')}</h2>
      <p class="verdict">{describeVerdict(text, split)}</p>
      <table>
        <tbody>
          {lines.map(({ label, lead }) => (
            <tr key={label} data-side={lead === 0 ? undefined : SIDE_NAMES[leaderOf(lead)]}>
              <th scope="row">{label}</th>
              <td class="bar">
                <span style={{ width: `${(50 * Math.abs(lead)) / widest}%` }} />
              </td>
              <td>{describeLead(text, lead)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t('app.review.split.note')}</p>
    </section>
  );
}
