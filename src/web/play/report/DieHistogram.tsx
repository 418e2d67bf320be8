import type { JSX } from 'preact';
import { SIDE_NAMES, type Side } from '../../../battle/index.ts';
import { DIE_FACES } from '../../../rules/index.ts';
import { describeSide } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { decimal } from './decimal.ts';
import type { Roll } from './rolls.ts';

const COLUMN = 19;
const [TOP, FLOOR, HEIGHT] = [14, 62, 77];

/** How often a side rolled each face, against the even spread of a fair die. */
export function DieHistogram({ side, rolls }: { side: Side; rolls: readonly Roll[] }): JSX.Element {
  const text = useText();
  const { t } = text;
  const counts = Array.from(
    { length: DIE_FACES },
    (_, face) => rolls.filter((roll) => roll.face === face).length,
  );
  const y = (count: number): number => FLOOR - ((FLOOR - TOP) * count) / Math.max(1, ...counts);
  const mean = rolls.reduce((sum, { face }) => sum + face, 0) / rolls.length;
  const width = COLUMN * DIE_FACES;
  return (
    <figure class="faces" data-side={SIDE_NAMES[side]}>
      <figcaption>
        <strong>{describeSide(text, side)}</strong>{' '}
        <small>
          {rolls.length > 0
            ? t('app.debrief.dice.mean', { count: rolls.length, mean: decimal(text, mean) })
            : t('app.debrief.dice.none')}
        </small>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        role="img"
        aria-label={counts.map((count, face) => t('app.debrief.dice.face', { face, count })).join(', ')}
      >
        <path class="even" d={`M0 ${y(rolls.length / DIE_FACES)}H${width}`} />
        {counts.map((count, face) => (
          <g key={face} transform={`translate(${(face + 0.5) * COLUMN})`}>
            <rect x="-6" width="12" y={y(count)} height={FLOOR - y(count)} />
            {count > 0 && (
              <text class="count" y={y(count) - 3}>
                {count}
              </text>
            )}
            <text y={HEIGHT - 2}>{face}</text>
          </g>
        ))}
        <path d={`M0 ${FLOOR}H${width}`} />
      </svg>
    </figure>
  );
}
