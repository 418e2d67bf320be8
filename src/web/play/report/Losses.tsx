import type { JSX } from 'preact';
import { SIDES } from '../../../battle/index.ts';
import { ELIMINATED, type View } from '../../../rules/index.ts';
import { describeSide, describeUnits } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';

export function Losses({ shown: { battle, position } }: { shown: View }): JSX.Element {
  const text = useText();
  const { t } = text;
  return (
    <div class="losses">
      {SIDES.map((side) => {
        const lost = [...battle.units.keys()].filter(
          (unit) => battle.units[unit].side === side && position.step[unit] === ELIMINATED,
        );
        const units = describeUnits(text, battle, lost);
        return (
          units && (
            <p key={side} class="quiet">
              {t('app.score.losses', { side: describeSide(text, side), units })}
            </p>
          )
        );
      })}
    </div>
  );
}
