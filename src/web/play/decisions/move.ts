import { POINT, type Hex } from '../../../battle/index.ts';
import {
  allowanceOf,
  chargeOptions,
  destinations,
  entryHexes,
  forcedDestinations,
  lowest,
  moveFacings,
  movers,
  ORDERED,
  routeTo,
  shockOptions,
  squareOptions,
  unitsIn,
  WAITING,
  type ActionOf,
} from '../../../rules/index.ts';
import type { TextKey } from '../../../text/index.ts';
import { charge } from './charge.ts';
import { facingCaptions, facingPreview } from './contact.ts';
import { compassFor, withSuggestedFacing, moveOrAskFacing, type UnfacedMove } from './facing.ts';
import { forcedAllowance, forcedCaption, withForcedMarchBar } from './forced-march.ts';
import { march, marchChoices } from './march.ts';
import {
  act,
  highlight,
  refused,
  select,
  type Choice,
  type DecisionContext,
  type Offer,
  type Preview,
} from './offer.ts';
import { partyChoices, pickParty } from './party.ts';
import { mayTest, openTests } from './status.ts';
import { withSecretStatusesAs } from './what-if.ts';

function unfacedMoveTo({ view, selection: { units } }: DecisionContext, to: Hex): UnfacedMove {
  return {
    to,
    facings: moveFacings(view, units, to),
    facing: (facing) => ({ type: 'move', units, to, facing }),
  };
}

/** The route and cost of the selected unit with fewest points to spare, or of one that needs a forced march. */
function routePreview({ view, selection: { units }, text }: DecisionContext, to: Hex): Preview {
  const routes = units.map((unit) => {
    const route = routeTo(view, unit, to)!;
    return {
      ...route,
      allowance: route.forced ? forcedAllowance(view, unit) : allowanceOf(view, unit) / POINT,
    };
  });
  const hardest = lowest(routes, ({ forced }) => Number(!forced));
  const [{ path, forced, ...points }] = lowest(hardest, ({ allowance, cost }) => allowance - cost);
  const [cost, allowance] = [points.cost, points.allowance].map((each) => each.toLocaleString(text.language));
  const from = view.position.hex[units[0]];
  return {
    arrows: [
      { kind: forced ? 'forced' : 'move', hexes: from === WAITING ? path : [from, ...path], label: cost },
    ],
    note: text.t(forced ? 'app.forced.cost' : 'app.move.cost', { cost, allowance }),
  };
}

/** The way to a hex, and the attack that the move would set up there. */
function movePreview(
  context: DecisionContext,
  to: Hex,
): Required<Pick<Preview, 'arrows' | 'captions'>> & Preview {
  const unfaced = unfacedMoveTo(context, to);
  const route = routePreview(context, to);
  const action = withSuggestedFacing(context, unfaced) as ActionOf<'move'>;
  const contact = facingPreview(context, action, unfaced.facings);
  return {
    ...route,
    ...contact,
    destination: { ...action, facings: unfaced.facings },
    arrows: [...route.arrows, ...contact.arrows],
  };
}

function squareChoices(context: DecisionContext, hex: Hex): Choice[] {
  const { view, selection, text } = context;
  // Minor, or it would look like the way to confirm a move.
  const aside = { minor: true, key: 'a' };
  if (squareOptions(view).includes(hex))
    return [
      {
        id: 'square',
        label: text.t('app.move.formSquare'),
        response: act({ type: 'square', hex }),
        ...aside,
      },
    ];
  const inSquare = selection.units.filter((unit) => view.position.square[unit]);
  if (inSquare.length === 0) return [];
  return [
    {
      id: 'leave-square',
      label: text.t('app.move.leaveSquare'),
      response: moveOrAskFacing(context, unfacedMoveTo(context, hex)),
      ...aside,
    },
  ];
}

/** The offer while no unit is selected. Units are lit as if all were ordered, so that secret orders do not show. */
function nothingSelected(context: DecisionContext): Offer {
  const { view, shown, side, text } = context;
  const { battle, position, scenario } = view;
  const squares = squareOptions(shown).flatMap((hex) => unitsIn(position, hex));
  const ifAllOrdered = withSecretStatusesAs(shown, ORDERED);
  const able = [...movers(ifAllOrdered), ...squares, ...mayTest(context)];
  // Where all must shock, a charge may be the only move that cavalry has.
  const ready = view.play.activation!.units.filter(
    (unit) => able.includes(unit) || chargeOptions(ifAllOrdered, [unit]).length > 0,
  );
  const waiting = ready.filter((unit) => position.hex[unit] === WAITING);
  const entries = waiting.flatMap((unit) =>
    entryHexes(view, side, battle.units[unit].arm, scenario.arrivals[unit].hex),
  );
  return {
    hint: text.t(waiting.length > 0 ? 'app.move.chooseReinforcement' : 'app.move.chooseUnit'),
    ready,
    counters: partyChoices(context, ready),
    highlights: highlight('noted', entries),
    choices: marchChoices(context),
    take: (unit) => select({ units: [unit] }),
    pass: text.t(shockOptions(shown).length > 0 ? 'app.move.passToCombat' : 'app.controls.endStep'),
    pick: (hex, hit) => {
      const party = pickParty(context, ready, hex, hit);
      if (party || hit === null || battle.units[hit].side !== side) return party;
      return refused(context, { type: 'move', units: [hit], to: hex, facing: position.facing[hit] });
    },
  };
}

function hintFor(from: Hex, ends: readonly Hex[], targets: readonly Hex[]): TextKey {
  const mayCharge = targets.length > 0;
  if (ends.length === 0) return mayCharge ? 'app.move.charge' : 'app.move.stuck';
  if (ends.every((hex) => hex === from)) return mayCharge ? 'app.move.turnOrCharge' : 'app.move.turn';
  if (from === WAITING && !mayCharge) return 'app.move.enter';
  if (!ends.includes(from)) return mayCharge ? 'app.move.leaveOrCharge' : 'app.move.leave';
  return mayCharge ? 'app.move.goOrCharge' : 'app.move.go';
}

export function move(context: DecisionContext): Offer {
  const { view, selection, text } = context;
  const { units } = selection;
  const base = nothingSelected(context);
  if (selection.mode === 'march') return { ...base, ...march(context) };
  if (units.length === 0) return base;
  if (selection.target !== null) return { ...base, ...charge(context, selection.target) };

  const from = view.position.hex[units[0]];
  const ends = destinations(view, units);
  const away = ends.filter((hex) => hex !== from);
  const targets = chargeOptions(view, units).map(({ target }) => target);
  const forced = new Set(forcedDestinations(view, units));
  const legend = forced.size > 0 ? [forcedCaption(context)] : [];
  const turning = ends.includes(from) ? unfacedMoveTo(context, from) : null;
  const turn = { type: 'move', units, to: from, facing: view.position.facing[units[0]] } as const;
  const chosen: Offer = {
    ...base,
    hint: text.t(hintFor(from, ends, targets)),
    selected: units,
    highlights: [
      ...away.map((hex) => ({ hex, kind: forced.has(hex) ? 'forced' : 'destination' }) as const),
      ...highlight('charge', targets),
    ],
    compass: turning ? { ...compassFor(context, turning), suggested: turn.facing } : undefined,
    captions: [...facingCaptions(context, turn, turning?.facings ?? []), ...legend],
    choices: [...squareChoices(context, from), ...openTests(context, units)],
    pick: (hex, hit) => {
      if (hex === selection.to) return act(withSuggestedFacing(context, unfacedMoveTo(context, hex)));
      if (targets.includes(hex)) return select({ units, target: hex });
      const party = away.includes(hex) ? null : pickParty(context, base.ready!, hex, hit);
      if (party) return party;
      const refusal = refused(context, { type: 'charge', units, target: hex, to: hex, facing: 0 });
      // A click on the enemy with cavalry selected means a charge, so the charge's refusal is the one to show.
      const meantCharge =
        refusal?.kind === 'refuse' && !['cannotCharge', 'noDefender'].includes(refusal.refusal.reason);
      const isEnemy = hit !== null && view.battle.units[hit].side !== context.side;
      return isEnemy && meantCharge
        ? refusal
        : withForcedMarchBar(context, hex, moveOrAskFacing(context, unfacedMoveTo(context, hex)));
    },
    preview: (hex) => {
      if (!away.includes(hex)) return null;
      const preview = movePreview(context, hex);
      return { ...preview, captions: [...preview.captions, ...legend] };
    },
  };
  if (selection.to === null) return chosen;
  const { arrows, odds, captions } = movePreview(context, selection.to);
  return {
    ...chosen,
    hint: text.t('app.move.faceFirst'),
    highlights: [
      ...chosen.highlights!.filter(({ hex }) => hex !== selection.to),
      ...highlight('chosen', [selection.to]),
    ],
    arrows,
    odds,
    captions,
    compass: compassFor(context, unfacedMoveTo(context, selection.to)),
  };
}
