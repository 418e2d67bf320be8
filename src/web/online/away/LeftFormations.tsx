import type { JSX } from 'preact';
import type { Absence, RecallLimits } from '../../../ai/subordinates/absence.ts';
import { SIDE_NAMES, type Marker, type Side } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { MAX_WITHIN, type AbsenceChange } from '../../../table/index.ts';
import { describeHour } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { formationsToCommand } from '../../play/subordinates/formations.ts';
import { SelectField, CheckField } from './fields.tsx';
import { MissionChoice } from './MissionChoice.tsx';

interface Props {
  readonly view: View;
  readonly side: Side;
  readonly absence: Absence;
  readonly onChange: (change: AbsenceChange) => void;
}

/** No shock is risked without the player, unless he says so. */
const FIRST_LIMITS: RecallLimits = { attack: true, within: 0, reports: false };
const DISTANCES = Array.from({ length: MAX_WITHIN }, (_, index) => index + 1);

/** Which formations are left to their subordinates, and within what limits. A change takes effect as it is made. */
export function LeftFormations({ view, side, absence, onChange }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle } = view;
  const commandable = formationsToCommand(view, side);

  const controlsFor = (formations: readonly Marker[]): JSX.Element => {
    const left = formations.filter((formation) => absence.formations.has(formation));
    const limitsOf = (formation: Marker): RecallLimits => absence.formations.get(formation) ?? FIRST_LIMITS;
    const set = (some: readonly Marker[], limits: (formation: Marker) => RecallLimits | null): void =>
      onChange({
        formations: Object.fromEntries(some.map((each) => [battle.formations[each].id, limits(each)])),
      });
    const amend = (change: Partial<RecallLimits>): void =>
      set(left, (each) => ({ ...limitsOf(each), ...change }));
    const agreed = <Key extends keyof RecallLimits>(key: Key): RecallLimits[Key] | null =>
      left.every((each) => limitsOf(each)[key] === limitsOf(left[0])[key]) ? limitsOf(left[0])[key] : null;
    return (
      <>
        <CheckField
          name="left"
          label={t(formations.length > 1 ? 'app.away.left.leaveAll' : 'app.away.left.leave')}
          value={left.length === formations.length ? true : left.length === 0 ? false : null}
          onChange={(isLeft) => set(formations, (each) => (isLeft ? limitsOf(each) : null))}
        />
        {left.length > 0 && (
          <div class="limits">
            {(['attack', 'reports'] as const).map((limit) => (
              <CheckField
                key={limit}
                name={limit}
                label={t(`app.away.left.${limit}`)}
                value={agreed(limit)}
                onChange={(isOn) => amend({ [limit]: isOn })}
              />
            ))}
            <SelectField
              name="within"
              label={t('app.away.left.within')}
              value={agreed('within')}
              options={[
                [0, t('app.away.left.never')],
                ...DISTANCES.map((count) => [count, t('app.away.left.hexes', { count })] as const),
                ...(agreed('within') === null ? [[null, t('app.standingOrders.varies')] as const] : []),
              ]}
              onChange={(within) => within !== null && amend({ within })}
            />
          </div>
        )}
      </>
    );
  };

  return (
    <section class="left" data-side={SIDE_NAMES[side]}>
      <h3>{t('app.subordinates.title')}</h3>
      <p class="quiet">{t('app.away.left.about')}</p>
      <fieldset class="all" data-formation="all">
        <legend>{t('app.subordinates.army')}</legend>
        {controlsFor(commandable.map(({ formation }) => formation))}
      </fieldset>
      {commandable.map(({ formation, due }) => (
        <fieldset key={formation} data-formation={battle.formations[formation].id}>
          <legend>
            {battle.formations[formation].name}{' '}
            {due > view.position.turn && (
              <small>{t('app.subordinates.due', { hour: describeHour(text, battle, due) })}</small>
            )}
          </legend>
          {controlsFor([formation])}
          {absence.formations.has(formation) && (
            <MissionChoice
              view={view}
              formation={formation}
              delegation={absence.missions.get(formation)}
              onChange={onChange}
            />
          )}
        </fieldset>
      ))}
    </section>
  );
}
