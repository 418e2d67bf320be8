import type { JSX } from 'preact';
import { SIDE_NAMES, type Side, type UnitInfo } from '../../../battle/index.ts';
import { ELIMINATED, REACTIONS, type Reaction, type View } from '../../../rules/index.ts';
import {
  reactionsOf,
  withChange,
  type StandingOrder,
  type OrderChange,
  type StandingOrders,
} from '../../../table/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { AnswerChoice } from './AnswerChoice.tsx';
import './standing-orders.css';

interface Props {
  readonly shown: View;
  readonly side: Side;
  readonly orders: StandingOrders;
  /** Why a change may not be in force. */
  readonly warning?: string | null;
  readonly onChange: (orders: StandingOrders, change: OrderChange) => void;
  readonly onClose: () => void;
}

function reactionsAmong(units: readonly UnitInfo[]): Reaction[] {
  return REACTIONS.filter((reaction) => units.some((unit) => reactionsOf(unit).includes(reaction)));
}

/** The form of a side's standing orders. Each change takes effect as it is made. */
export function StandingOrdersDialog({
  shown,
  side,
  orders,
  warning,
  onChange,
  onClose,
}: Props): JSX.Element {
  const { t } = useText();
  const { battle, position } = shown;
  const change = (
    part: keyof StandingOrders,
    holders: string[],
    reaction: Reaction,
    answer?: StandingOrder,
  ): void => {
    const given = part === 'formations' && answer === 'ask' ? null : (answer ?? null);
    const made = { part, holders, reaction, answer: given };
    onChange(withChange(orders, made), made);
  };
  const formations = battle.formations
    .filter((formation) => formation.side === side)
    .map(({ id, name, units: all }) => {
      const units = all
        .filter((unit) => position.step[unit] !== ELIMINATED)
        .map((unit) => battle.units[unit]);
      return { id, name, units, reactions: reactionsAmong(units) };
    })
    .filter(({ units }) => units.length > 0);

  const forFormations = (holder: string, chosen: typeof formations): JSX.Element => (
    <div class="answers">
      {reactionsAmong(chosen.flatMap(({ units }) => units)).map((reaction) => {
        const ids = chosen.filter(({ reactions }) => reactions.includes(reaction)).map(({ id }) => id);
        const [answer, ...others] = ids.map((id) => orders.formations[id]?.[reaction] ?? 'ask');
        const agreed = others.every((other) => other === answer);
        return (
          <AnswerChoice
            key={reaction}
            holder={holder}
            reaction={reaction}
            answer={agreed ? answer : undefined}
            blank={agreed ? null : t('app.standingOrders.varies')}
            onChange={(next) => next && change('formations', ids, reaction, next)}
          />
        );
      })}
    </div>
  );

  return (
    <Dialog name="standing-orders" title={t('app.standingOrders.title')} onClose={onClose}>
      {warning && (
        <p class="alert" role="alert">
          {warning}
        </p>
      )}
      <p>{t('app.standingOrders.about')}</p>
      <p class="quiet">{t('app.standingOrders.odds')}</p>
      <section class="all" data-side={SIDE_NAMES[side]}>
        <h3>{t('app.standingOrders.army')}</h3>
        {forFormations(t('app.standingOrders.army'), formations)}
      </section>
      {formations.map((formation) => {
        const count = formation.units.filter(({ id }) => orders.units[id]).length;
        return (
          <section key={formation.id} data-formation={formation.id} data-side={SIDE_NAMES[side]}>
            <h3>{formation.name}</h3>
            {forFormations(formation.name, [formation])}
            <details>
              <summary>
                {count > 0
                  ? t('app.standingOrders.exceptions', { count })
                  : t('app.standingOrders.noExceptions')}
              </summary>
              {formation.units.map((unit) => (
                <div key={unit.id} class="exception" data-exception={unit.id}>
                  <span>{unit.name}</span>
                  <div class="answers">
                    {reactionsOf(unit).map((reaction) => (
                      <AnswerChoice
                        key={reaction}
                        holder={unit.name}
                        reaction={reaction}
                        answer={orders.units[unit.id]?.[reaction]}
                        blank={t('app.standingOrders.asFormation')}
                        onChange={(next) => change('units', [unit.id], reaction, next)}
                      />
                    ))}
                  </div>
                </div>
              ))}
            </details>
          </section>
        );
      })}
    </Dialog>
  );
}
