import type { Danger, Destination } from '../../../ai/warnings/danger.ts';
import type { Oversight } from '../../../ai/warnings/oversights.ts';
import type { EnemyMoves, Threat } from '../../../ai/warnings/threat.ts';
import { describeFacing, describePlace, listed, signed } from '../../../text/index.ts';
import { percent } from '../decisions/odds.ts';
import { unitNamesOf, hexNumbersOf, type Caption, type DecisionContext } from '../decisions/offer.ts';

function describeAttack(
  context: DecisionContext,
  { units, charge, aspect, wins, odds, square }: Threat,
): string[] {
  const { text } = context;
  return [
    text.t('app.warnings.odds', {
      attack: text.t(`app.warnings.attack.${charge ? 'charge' : 'shock'}.${aspect}`, {
        units: unitNamesOf(context, units),
      }),
      wins: percent(text, wins),
      strength: odds.attack,
      defence: odds.defence,
      modifier: signed(odds.modifier),
    }),
    ...(square
      ? [
          text.t('app.warnings.square', {
            forms: percent(text, square.forms),
            wins: percent(text, square.wins),
          }),
        ]
      : []),
  ];
}

/** What the warning assumes of the enemy’s turn and orders. */
function describeCondition(
  { shown, text }: DecisionContext,
  { formation, when, condition }: EnemyMoves,
): string {
  const key = when === 'nextTurn' ? when : condition;
  return text.t(`app.warnings.condition.${key}`, { name: shown.battle.formations[formation].name });
}

export function dangerCaption(
  context: DecisionContext,
  { to, facing }: Destination,
  { threat, safer }: Danger,
): Caption {
  const { shown, text } = context;
  const { stake } = threat;
  const place = { hex: hexNumbersOf(context, [to]), facing: describeFacing(text, facing) };
  const facings = safer?.facings.map((each) => describeFacing(text, each)) ?? [];
  return {
    mark: 'danger',
    title: text.t(
      shown.battle.ground.effects[to].allRound ? 'app.warnings.danger' : 'app.warnings.dangerFacing',
      place,
    ),
    text: [
      ...describeAttack(context, threat),
      ...(stake === 'usual' ? [] : [text.t(`app.warnings.stake.${stake}`)]),
      describeCondition(context, threat),
    ].join(' '),
    advice: safer
      ? text.t('app.warnings.safer', {
          facings: listed(text, facings, 'disjunction'),
          wins: percent(text, safer.wins),
        })
      : undefined,
    rule: stake === 'trapped' || stake === 'hemmed' ? '10.3' : '8.3',
  };
}

export function headlineOf(context: DecisionContext, oversight: Oversight): string {
  const { shown, text } = context;
  return text.t(`app.warnings.oversight.${oversight.kind}`, {
    hex: describePlace(text, shown.battle, oversight.hex),
  });
}

function describeRemedy(
  context: DecisionContext,
  { hex, kind, remedy: { move, undoes, from } }: Oversight,
): string {
  const { text } = context;
  const { units, to, facing } = move;
  const how = to === hex && (kind === 'rear' || kind === 'trapped') ? 'turn' : to === from ? 'stay' : 'move';
  const remedy = text.t(`app.warnings.remedy.${how}`, {
    units: unitNamesOf(context, units),
    hex: hexNumbersOf(context, [to]),
    facing: describeFacing(text, facing),
  });
  return text.t(undoes ? 'app.warnings.mendByUndo' : 'app.warnings.mend', { remedy });
}

export function oversightCaption(context: DecisionContext, oversight: Oversight): Caption {
  const { enemy } = oversight;
  const details =
    oversight.kind === 'objective'
      ? [
          context.text.t('app.warnings.taker', {
            units: unitNamesOf(context, enemy.units),
            count: oversight.swing,
          }),
        ]
      : describeAttack(context, oversight.enemy);
  return {
    mark: 'oversight',
    title: headlineOf(context, oversight),
    text: [...details, describeCondition(context, enemy)].join(' '),
    advice: describeRemedy(context, oversight),
    rule: { objective: '12', guns: '8.3', trapped: '10.3', rear: '9.1' }[oversight.kind],
  };
}
