import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES, type Side } from '../../../battle/index.ts';
import { DIE_FACES } from '../../../rules/index.ts';
import { describeSide, type Text } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { decimal } from './decimal.ts';
import { DieHistogram } from './DieHistogram.tsx';
import { tallyOf, UNUSUAL, verdictOn, type Trial } from './luck.ts';
import { EXTREMES, ROLL_KINDS, type Roll, type RollKind, type RollDirection } from './rolls.ts';
import { SideHeads } from './SideHeads.tsx';

const DIRECTIONS = Object.keys(ROLL_KINDS) as RollDirection[];
const SIGNS = { lucky: '▲', unlucky: '▼' };

interface Props {
  readonly rolls: readonly Roll[];
}

function rolledBy(side: Side, rolls: readonly Roll[]): Roll[] {
  return rolls.filter((roll) => roll.side === side);
}

function describeLikelihood({ t }: Text, likelihood: number): string {
  const count = Math.round(likelihood * 100);
  if (count === 0) return t('app.debrief.dice.seldom');
  return count === 100 ? t('app.debrief.dice.always') : t('app.debrief.dice.often', { count });
}

/** All of a side's rolls taken together, in words. */
function Overall({ side, rolls }: Props & { side: Side }): JSX.Element {
  const text = useText();
  const { t } = text;
  const luck = tallyOf(rolls);
  const { trials, obtained, expected, likelihood } = luck;
  return (
    <p class="verdict" data-side={SIDE_NAMES[side]}>
      <strong>
        {t(`app.debrief.dice.verdict.${trials > 0 ? verdictOn(luck) : 'none'}`, {
          side: describeSide(text, side),
        })}
      </strong>{' '}
      {trials > 0 &&
        `${t('app.debrief.dice.overall', { obtained, trials, expected: decimal(text, expected) })} ${describeLikelihood(text, likelihood)}`}
    </p>
  );
}

function Outcome({ trials, judged }: { trials: readonly Trial[]; judged: boolean }): JSX.Element {
  const text = useText();
  const { t } = text;
  if (trials.length === 0) return <td>–</td>;
  const luck = tallyOf(trials);
  const verdict = judged ? verdictOn(luck) : 'ordinary';
  return (
    <td>
      {(verdict === 'lucky' || verdict === 'unlucky') && (
        <span class="sign" role="img" aria-label={t(`app.debrief.dice.${verdict}`)}>
          {SIGNS[verdict]}
        </span>
      )}
      <b>{luck.obtained}</b>
      {judged && `/${luck.trials}`} <small>({decimal(text, luck.expected)})</small>
    </td>
  );
}

function KindRows({ kind, rolls }: Props & { kind: RollKind }): JSX.Element {
  const { t } = useText();
  return (
    <>
      <tr data-roll={kind}>
        <th scope="row">{t(`app.debrief.dice.kind.${kind}`)}</th>
        {SIDES.map((side) => (
          <Outcome key={side} trials={rolledBy(side, rolls)} judged />
        ))}
      </tr>
      {EXTREMES.filter((extreme) => rolls.some(({ extremes }) => extremes?.[extreme])).map((extreme) => (
        <tr key={extreme} class="detail">
          <th scope="row">{t(`app.debrief.dice.extreme.${extreme}`)}</th>
          {SIDES.map((side) => (
            <Outcome
              key={side}
              trials={rolledBy(side, rolls).flatMap(({ extremes }) => extremes?.[extreme] ?? [])}
              judged={false}
            />
          ))}
        </tr>
      ))}
    </>
  );
}

function RollTable({ direction, rolls }: Props & { direction: RollDirection }): JSX.Element {
  const { t } = useText();
  const kinds: readonly RollKind[] = ROLL_KINDS[direction];
  const own = rolls.filter(({ kind }) => kinds.includes(kind));
  return (
    <section data-sense={direction}>
      <h4>{t(`app.debrief.dice.sense.${direction}`)}</h4>
      <div class="spreads">
        {SIDES.map((side) => (
          <DieHistogram key={side} side={side} rolls={rolledBy(side, own)} />
        ))}
      </div>
      <table class="chart">
        <SideHeads corner={t('app.debrief.dice.columns')} />
        <tbody>
          {kinds.map((kind) => (
            <KindRows key={kind} kind={kind} rolls={own.filter((roll) => roll.kind === kind)} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Each side's dice against what the odds promised. */
export function Dice({ rolls }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  return (
    <section class="dice-report">
      <h3>{t('app.debrief.dice.title')}</h3>
      {rolls.length === 0 ? (
        <p class="quiet note">{t('app.debrief.dice.noneYet')}</p>
      ) : (
        <>
          {SIDES.map((side) => (
            <Overall key={side} side={side} rolls={rolledBy(side, rolls)} />
          ))}
          {DIRECTIONS.map((direction) => (
            <RollTable key={direction} direction={direction} rolls={rolls} />
          ))}
          <p class="quiet note">
            {t('app.debrief.dice.note', {
              ...SIGNS,
              games: UNUSUAL,
              mean: decimal(text, (DIE_FACES - 1) / 2),
            })}
          </p>
        </>
      )}
    </section>
  );
}
