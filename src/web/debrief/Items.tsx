import { Fragment, type JSX } from 'preact';
import { SIDES } from '../../battle/index.ts';
import { ELIMINATED, scoreOf, type View } from '../../rules/index.ts';
import { describeSide, describeUnits, wordingIn } from '../../text/index.ts';
import { useText } from '../language.tsx';
import { SideHeads } from './SideHeads.tsx';

const ITEMS = ['eliminated', 'routed', 'objectives', 'reserves', 'total'] as const;

function Objectives({ shown: { battle, scenario, position } }: { shown: View }): JSX.Element {
  const text = useText();
  return (
    <>
      {scenario.objectives.map(({ hex, points }, objective) => {
        const number = battle.grid.name(hex);
        const place = battle.data.map.places.find((each) => each.hex === number);
        return (
          <tr key={hex} class="detail" data-objective={number}>
            <th scope="row">{place ? `${wordingIn(text, place.name)} (${number})` : number}</th>
            {SIDES.map((side) => (
              <td key={side}>{position.control[objective] === side ? points[side] : '–'}</td>
            ))}
          </tr>
        );
      })}
    </>
  );
}

/** Each side's points by what earned them, and the units that it has lost. */
export function Items({ shown }: { shown: View }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario, position } = shown;
  return (
    <section class="items">
      <table class="chart">
        <SideHeads corner={t('app.score.pointsFor')} />
        <tbody>
          {ITEMS.map((item) => (
            <Fragment key={item}>
              <tr data-item={item}>
                <th scope="row">{t(`app.score.item.${item}`)}</th>
                {SIDES.map((side) => (
                  <td key={side}>{scoreOf(shown, side)[item]}</td>
                ))}
              </tr>
              {item === 'objectives' && <Objectives shown={shown} />}
            </Fragment>
          ))}
        </tbody>
      </table>
      <p>{t('app.score.margin', { margin: scenario.data.victory.margin })}</p>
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
    </section>
  );
}
