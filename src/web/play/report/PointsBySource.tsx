import { Fragment, type JSX } from 'preact';
import { SIDES } from '../../../battle/index.ts';
import { scoreOf, type View } from '../../../rules/index.ts';
import { describePlace } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { SideHeads } from './SideHeads.tsx';

const ITEMS = ['eliminated', 'routed', 'objectives', 'reserves', 'total'] as const;

function Objectives({ shown: { battle, scenario, position } }: { shown: View }): JSX.Element {
  const text = useText();
  return (
    <>
      {scenario.objectives.map(({ hex, points }, objective) => {
        const number = battle.grid.name(hex);
        return (
          <tr key={hex} class="detail" data-objective={number}>
            <th scope="row">{describePlace(text, battle, hex)}</th>
            {SIDES.map((side) => (
              <td key={side}>{position.control[objective] === side ? points[side] : '–'}</td>
            ))}
          </tr>
        );
      })}
    </>
  );
}

/** Each side's points by what earned them. */
export function PointsBySource({ shown }: { shown: View }): JSX.Element {
  const { t } = useText();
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
      <p>{t('app.score.margin', { margin: shown.scenario.data.victory.margin })}</p>
    </section>
  );
}
