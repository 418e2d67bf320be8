import { FACINGS, type Hex, type Unit } from '../../../battle/index.ts';
import {
  counterChargeTest,
  decisionOf,
  evasions,
  hexesAttacked,
  reactingHex,
  reactionTargets,
  squareTest,
  unitsIn,
} from '../../../rules/index.ts';
import { attackArrows } from './attack.ts';
import { compassFor, withSuggestedFacing, type UnfacedMove } from './facing.ts';
import { forTheEnemy, oddsOfFire, oddsOfShock, oddsOfSquare, oddsOfTest, type Odds } from './odds.ts';
import {
  act,
  highlight,
  hexNumbersOf,
  refused,
  select,
  type Caption,
  type DecisionContext,
  type Offer,
} from './offer.ts';

/** In an attack on several hexes: which one is reacting, and what its evasion would do to the attack. */
function turnToReact(context: DecisionContext): Caption[] {
  const { view, text } = context;
  const attack = view.play.attack!;
  if (attack.others.length === 0) return [];
  const hex = reactingHex(view);
  const hexes = { hexes: hexNumbersOf(context, hexesAttacked(attack)), hex: hexNumbersOf(context, [hex]) };
  const evasion = hex === attack.target ? 'app.duty.evasionEnds' : 'app.duty.evasionLeaves';
  const mayEvade = decisionOf(view)!.kind === 'evade';
  const sentences = [text.t('app.duty.reacting', hexes), ...(mayEvade ? [text.t(evasion)] : [])];
  return [{ text: sentences.join(' '), rule: '8.2' }];
}

/** What every reaction shows: the attack, and its odds if the defender declines. */
function underAttack(context: DecisionContext, odds: readonly Odds[] = []): Omit<Offer, 'hint'> {
  const { view, text } = context;
  const attack = view.play.attack!;
  return {
    selected: unitsIn(view.position, reactingHex(view)),
    arrows: attackArrows(view, attack),
    captions: turnToReact(context),
    odds: [...odds, forTheEnemy(oddsOfShock(text, view, attack, text.t('app.reaction.asItStands')))],
    pass: text.t('app.reaction.stand'),
  };
}

export function evade(context: DecisionContext): Offer {
  const { view, selection, text } = context;
  const { to, mode } = selection;
  const ends = evasions(view, view.play.attack!, reactingHex(view)).map((path) => path.at(-1)!);
  const unfacedMoveTo = (hex: Hex): UnfacedMove => ({
    to: hex,
    facings: FACINGS,
    facing: (facing) => ({ type: 'evade', to: hex, facing }),
  });
  const attacked = underAttack(context);
  return {
    ...attacked,
    hint: text.t(
      to !== null ? 'app.move.faceFirst' : mode ? 'app.reaction.evadeThenFace' : 'app.reaction.evade',
    ),
    choices: mode
      ? []
      : [
          {
            id: 'facing',
            label: text.t('app.reaction.chooseFacing'),
            response: select({ mode: 'facing' }),
            minor: true,
          },
        ],
    highlights: ends.map((hex) => ({ hex, kind: hex === to ? 'chosen' : 'destination' })),
    compass: to === null ? undefined : compassFor(context, unfacedMoveTo(to)),
    pick: (hex) => {
      const action = withSuggestedFacing(context, unfacedMoveTo(hex));
      return refused(context, action) ?? (mode && hex !== to ? select({ mode, to: hex }) : act(action));
    },
    preview: (hex) => {
      if (!ends.includes(hex)) return null;
      const { facing } = withSuggestedFacing(context, unfacedMoveTo(hex));
      return {
        arrows: attacked.arrows!,
        destination: { units: attacked.selected!, to: hex, facing, facings: FACINGS },
      };
    },
  };
}

export function square(context: DecisionContext): Offer {
  const { view, text } = context;
  const attack = view.play.attack!;
  const hex = reactingHex(view);
  const label = text.t('app.move.formSquare');
  return {
    ...underAttack(context, [
      oddsOfTest(text, squareTest(view, attack, hex)!, label),
      forTheEnemy(oddsOfSquare(text, view, attack, hex)),
    ]),
    hint: text.t('app.reaction.square'),
    choices: [{ id: 'square', label, response: act({ type: 'square', hex }) }],
  };
}

export function counterCharge(context: DecisionContext): Offer {
  const { view, text } = context;
  const attack = view.play.attack!;
  const label = text.t('app.reaction.counterCharge');
  return {
    ...underAttack(context, [
      oddsOfTest(text, counterChargeTest(view, attack)!, label),
      forTheEnemy(
        oddsOfShock(text, view, { ...attack, counterCharged: true }, text.t('app.reaction.ifCounterCharged')),
      ),
    ]),
    hint: text.t('app.reaction.counterChargeHint'),
    choices: [{ id: 'counter-charge', label, response: act({ type: 'counterCharge' }) }],
  };
}

export function reactionFire(context: DecisionContext, unit: Unit): Offer {
  const { view, selection, text } = context;
  const { grid } = view.battle;
  const targets = reactionTargets(view, view.play.attack!, unit);
  const aimed = selection.target === null ? targets : [selection.target];
  return {
    ...underAttack(
      context,
      aimed.map((target) => oddsOfFire(text, view, unit, target, true)),
    ),
    hint: text.t('app.reaction.fire'),
    selected: [unit],
    highlights: highlight('target', targets),
    choices: aimed.map((target) => ({
      id: `fire-${grid.name(target)}`,
      label: text.t('app.reaction.fireAt', { hex: grid.name(target) }),
      response: act({ type: 'fire', unit, target }),
      hexes: [target],
    })),
    pass: text.t('app.reaction.holdFire'),
    pick: (target) => refused(context, { type: 'fire', unit, target }) ?? select({ target }),
  };
}
