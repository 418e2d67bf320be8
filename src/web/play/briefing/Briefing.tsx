import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { briefingOf, enemyOf, SIDE_NAMES, storyOf, type Side } from '../../../battle/index.ts';
import { WAITING, type View } from '../../../rules/index.ts';
import { describeHour, wordingIn, type Text } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { reinforcementsOf, entryHexesOf, type Reinforcement } from './arrivals.ts';
import { Reinforcements } from './Reinforcements.tsx';
import { StaffMap } from './StaffMap.tsx';
import { Victory } from './Victory.tsx';

function describeForces(
  { t }: Text,
  { battle, position }: View,
  reinforcements: readonly Reinforcement[],
  side: Side,
): string {
  const count = (whose: Side): { present: number; coming: number } => ({
    present: battle.units.filter((info, unit) => info.side === whose && position.hex[unit] >= 0).length,
    coming: reinforcements
      .flatMap((each) => (each.side === whose ? each.units : []))
      .filter((unit) => position.hex[unit] === WAITING).length,
  });
  const [own, enemy] = [count(side), count(enemyOf(side))];
  const forces = t('app.briefing.forces', { present: own.present, enemyPresent: enemy.present });
  if (own.coming + enemy.coming === 0) return forces;
  return `${forces} ${t('app.briefing.coming', { coming: own.coming, enemyComing: enemy.coming })}`;
}

/** The scenario's limits on orders and ground that are still in force. */
function describeLimits(text: Text, { battle, scenario, position }: View): string[] {
  const { t } = text;
  const { orderLimits, bans, lastTurn } = scenario.data;
  return [...orderLimits, ...bans]
    .filter(({ untilTurn }) => untilTurn >= position.turn)
    .map((limit) => {
      const terms = {
        side: t(`terms.side.${limit.side}`),
        hour: describeHour(text, battle, Math.min(limit.untilTurn, lastTurn) + 1),
      };
      return 'orders' in limit
        ? t('app.briefing.orderLimit', { ...terms, count: limit.orders })
        : t('app.briefing.ban', { ...terms, column: String(limit.column).padStart(2, '0') });
    });
}

/** A side's briefing: facts from the scenario, and the battle's own situation and advice if it has any. */
export function Briefing({ shown, side }: { shown: View; side: Side }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario } = shown;
  const { name, firstTurn, lastTurn } = scenario.data;
  const { situation = storyOf(battle, scenario), advice = [] } =
    briefingOf(battle.data, scenario.id)[SIDE_NAMES[side]] ?? {};
  const reinforcements = useMemo(() => reinforcementsOf(battle, scenario), [scenario]);
  const entryHexes = useMemo(() => entryHexesOf(reinforcements), [reinforcements]);
  return (
    <div class="briefing">
      <section class="briefing-situation">
        <h3>{wordingIn(text, name)}</h3>
        {situation && <p class="briefing-lead">{wordingIn(text, situation)}</p>}
        <p class="quiet">
          {t('app.briefing.length', {
            count: lastTurn - firstTurn + 1,
            from: describeHour(text, battle, firstTurn),
            to: describeHour(text, battle, lastTurn + 1),
          })}{' '}
          {describeForces(text, shown, reinforcements, side)} {describeLimits(text, shown).join(' ')}
        </p>
      </section>
      <div class="briefing-ground">
        <StaffMap shown={shown} reinforcements={reinforcements} entryHexes={entryHexes} />
        <Reinforcements battle={battle} side={side} reinforcements={reinforcements} entryHexes={entryHexes} />
      </div>
      <Victory shown={shown} side={side} />
      {advice.length > 0 && (
        <section class="briefing-advice">
          <h3>{t('app.briefing.advice')}</h3>
          <ul>
            {advice.map((piece) => (
              <li>{wordingIn(text, piece)}</li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
