// What the subordinates change in the offer of a decision.
import isEqual from 'fast-deep-equal';
import type { Delegations, MissionKind } from '../../../ai/subordinates/delegation.ts';
import type { Handover } from '../../../ai/subordinates/handover.ts';
import { groupsInNeed } from '../../../ai/subordinates/staff.ts';
import type { Proposal } from '../../../ai/subordinates/subordinate.ts';
import type { Hex, Marker } from '../../../battle/index.ts';
import { decisionOf, isUnrouted, orderOptions } from '../../../rules/index.ts';
import {
  highlight,
  NOTHING,
  select,
  type Choice,
  type DecisionContext,
  type Offer,
  type Response,
} from '../decisions/offer.ts';
import { amend } from '../decisions/orders.ts';
import type { DrawnProposal } from './drawn-proposal.ts';
import { describeFormations, describeMission } from './wording.ts';

/** A mission that waits for its hex. */
export interface PendingMission {
  readonly formations: readonly Marker[];
  readonly kind: MissionKind;
}

/** Registers an effect that `useSubordinates` runs in place of this response object, and returns the response. */
export type AttachEffect = (response: Response, effect: () => void) => Response;

export function responseTo({ gesture }: Proposal, goesOn = false): Response {
  return gesture.length > 1
    ? { kind: 'march', actions: gesture, selection: NOTHING, goesOn }
    : { kind: 'act', action: gesture[0], selection: NOTHING, goesOn };
}

/** Replaces the offer while the player chooses a mission's hex. */
export function missionHexOffer(
  context: DecisionContext,
  { formations, kind }: PendingMission,
  attachEffect: AttachEffect,
  giveMission: (hex: Hex) => void,
): Offer {
  const { view, selection, text } = context;
  const keep = (): Response => select({ orders: selection.orders });
  const units = formations.flatMap((formation) => view.scenario.formationUnits[formation]);
  return {
    question: text.t(`app.subordinates.chooseHex.${kind}`, {
      names: describeFormations(text, view.battle, formations),
    }),
    hint: text.t(`app.subordinates.meaning.${kind}`),
    selected: units.filter((unit) => isUnrouted(view, unit)),
    highlights: highlight(
      'noted',
      view.scenario.objectives.map(({ hex }) => hex),
    ),
    choices: [{ id: 'no-mission', label: text.t('app.subordinates.cancel'), response: keep(), minor: true }],
    pick: (hex) => attachEffect(keep(), () => giveMission(hex)),
    preview: (hex) => ({
      arrows: [],
      highlights: highlight('chosen', [hex]),
      note: describeMission(text, view.battle, { kind, hex }),
    }),
  };
}

/** Adds to phase A the button that ticks the groups with most to do. */
export function ordersOffer(context: DecisionContext, offer: Offer, delegations: Delegations): Offer {
  const { view, side, selection, text } = context;
  const { pair } = selection.orders;
  if (!orderOptions(view, side, pair).groups.some(({ inRange }) => inRange)) return offer;
  const { groups } = groupsInNeed(view, side, [pair], delegations);
  const label = text.t('app.subordinates.chooseGroups');
  const choice = { id: 'groups-in-need', label, response: amend(context, { groups }), minor: true };
  return { ...offer, choices: [...(offer.choices ?? []), choice] };
}

/** The buttons that accept a proposal. `goAhead` also approves the rolls that it foresees. */
function acceptances(
  context: DecisionContext,
  handover: Handover,
  proposal: Proposal,
  attachEffect: AttachEffect,
  goAhead: () => void,
): Choice[] {
  const { view, text } = context;
  const choice = (id: string, key: Parameters<typeof text.t>[0], response: Response): Choice => ({
    id,
    label: text.t(key),
    response,
  });
  if (view.play.attack) return [choice('accept', 'app.subordinates.accept.answer', responseTo(proposal))];
  const { kind } = decisionOf(view)!;
  const isLast = kind === 'move' || kind === 'combat';
  const ahead = attachEffect(responseTo(proposal, isLast), goAhead);
  const roll = proposal.rolls.at(0)?.type;
  if (proposal.moves.length > 0) {
    const accept = choice('accept', 'app.subordinates.accept.moves', responseTo(proposal));
    const all = choice(
      'go-ahead',
      `app.subordinates.accept.${roll ? 'movesAndShock' : 'movesAndEnd'}`,
      ahead,
    );
    return handover.isWhole ? [accept, { ...all, minor: true }] : [accept];
  }
  const idle = isLast ? 'end' : 'answer';
  const what = roll === 'test' || roll === 'fire' || roll === 'shock' ? roll : idle;
  return [choice('go-ahead', `app.subordinates.accept.${what}`, ahead)];
}

/** Adds a proposal to an offer. Its buttons come first, and all that could be done by hand still can. */
export function proposingOffer(
  context: DecisionContext,
  offer: Offer,
  { handover, proposal, drawn }: { handover: Handover; proposal: Proposal; drawn: DrawnProposal },
  attachEffect: AttachEffect,
  goAhead: () => void,
): Offer {
  const goals = handover.formations.flatMap(
    (formation) => handover.delegations.get(formation)!.mission?.hex ?? [],
  );
  const [accept, ...more] = acceptances(context, handover, proposal, attachEffect, goAhead);
  // If a button already does what is proposed, the accept button takes its label and replaces it.
  const twin = offer.choices?.find(
    ({ response }) =>
      proposal.rolls.length <= 1 && response.kind === 'act' && isEqual([response.action], proposal.gesture),
  );
  const others = (offer.choices ?? []).filter((choice) => choice.id !== 'march' && choice !== twin);
  return {
    ...offer,
    hint: proposal.moves.length > 0 ? context.text.t('app.subordinates.hint') : offer.hint,
    arrows: drawn.arrows.length > 0 ? drawn.arrows : offer.arrows,
    ghosts: drawn.ghosts,
    highlights: [...(offer.highlights ?? []), ...highlight('chosen', context.view.play.attack ? [] : goals)],
    choices: [
      { ...accept, label: twin?.label ?? accept.label },
      ...more,
      ...others.map((choice) => ({ ...choice, minor: true })),
    ],
  };
}
