import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formationsDeciding } from '../../../ai/subordinates/delegation.ts';
import { handoverAt } from '../../../ai/subordinates/handover.ts';
import { missionGiven } from '../../../ai/subordinates/reports.ts';
import type { Hex } from '../../../battle/index.ts';
import { decisionOf, isOver, isSpecial } from '../../../rules/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { later } from '../../kit/later.tsx';
import type { Deciding } from '../decisions/deciding.ts';
import { select, type Offer, type Response } from '../decisions/offer.ts';
import type { Session } from '../session/use-session.ts';
import { restsOnSecrets } from '../sidebar/Suggestion.tsx';
import { drawProposal } from './drawn-proposal.ts';
import { MissionBar } from './MissionBar.tsx';
import type { MissionControls } from './MissionButtons.tsx';
import { aimingOffer, ordersOffer, proposingOffer, type Aim, type Tie } from './offers.ts';
import { SubordinatesPanel } from './SubordinatesPanel.tsx';
import { useActing } from './use-acting.ts';
import { useDelegations, type Delegate } from './use-delegations.ts';
import { useProposal } from './use-proposal.ts';
import { describeFormations } from './wording.ts';

const SubordinatesDialog = later(async () => (await import('./SubordinatesDialog.tsx')).SubordinatesDialog);

/** The session as the subordinates leave it, and what they put on the table. */
export interface SubordinatesSlots {
  readonly session: Session;
  readonly menu: ComponentChildren;
  /** Under the prompt. */
  readonly underPrompt: ComponentChildren;
  /** Under the odds and the warnings, which a phone must not lose from sight. */
  readonly missions: ComponentChildren;
  readonly dialog: ComponentChildren;
}

/** Nothing is in hand: a proposal would get in the way of a move that is being made. */
function isIdle({ context: { selection } }: Deciding): boolean {
  return selection.units.length === 0 && selection.target === null && selection.mode === null;
}

/** A game with a coach has no subordinates. */
export function useSubordinates(session: Session, coached: boolean): SubordinatesSlots {
  const text = useText();
  const { shown } = session;
  const { battle } = shown;
  const isAllowed = session.aids.subordinates && !coached && !isOver(shown);
  const deciding = isAllowed ? session.deciding : null;
  const [delegations, delegate] = useDelegations(session);
  const [aim, setAim] = useState<Aim | null>(null);
  const [listing, setListing] = useState(false);
  useLayoutEffect(() => setAim(null), [shown]);

  // Where two people share the screen, a proposal must not tell one what the other has sealed.
  const isDiscreet = shown.side === null && restsOnSecrets(shown);
  const view = useMemo(() => (deciding && !isDiscreet ? deciding.context.view : null), [shown, !deciding]);
  const handover = useMemo(() => view && handoverAt(view, delegations), [view, delegations]);
  const proposing = useProposal(view, handover, session.events);
  const proposal = typeof proposing.proposal === 'object' ? proposing.proposal : null;
  const acting = useActing(session, handover, proposing.proposal, listing || aim !== null);
  const picture = useMemo(
    () => proposal && !acting.isOn && drawProposal(deciding!.context, proposal),
    [proposal, acting.isOn, text],
  );

  const effects = useMemo(() => new WeakMap<Response, () => void>(), []);
  const tie: Tie = (response, effect) => {
    effects.set(response, effect);
    return response;
  };
  const give = (hex: Hex): void => {
    promptChanged();
    delegate(aim!.formations, (formation) => ({ mission: missionGiven(shown, formation, aim!.kind, hex) }));
  };
  const offerAt = (at: Deciding): Offer => {
    const { context, offer } = at;
    if (aim) return aimingOffer(context, aim, tie, give);
    const hasAny = [...delegations.keys()].some(
      (formation) => battle.formations[formation].side === context.side,
    );
    if (decisionOf(shown)!.kind === 'orders' && hasAny) return ordersOffer(context, offer, delegations);
    if (!picture || !isIdle(at)) return offer;
    const goAhead = (): void => acting.goAhead(proposal!);
    return proposingOffer(
      context,
      offer,
      { handover: handover!, proposal: proposal!, picture },
      tie,
      goAhead,
    );
  };
  const dressed = useMemo(
    () => (deciding && !acting.isOn ? { ...deciding, offer: offerAt(deciding) } : null),
    [deciding, acting.isOn, aim, picture, delegations],
  );
  if (!isAllowed) return { session, menu: null, underPrompt: null, missions: null, dialog: null };

  /** Whatever the player does next, he has heard the reports. */
  const beforeGesture = (): void => {
    acting.resume();
    const heard = [...new Set(handover?.reports.map(({ formation }) => formation))];
    if (heard.length > 0) delegate(heard, (formation) => handover!.delegations.get(formation)!);
  };
  const respond = (response: Response | null): void => {
    if (acting.isOn) return;
    if (response && response.kind !== 'select' && response.kind !== 'refuse') beforeGesture();
    setAim(null);
    const effect = response && effects.get(response);
    if (effect) effect();
    else session.respond(response);
  };
  const onAim = (next: Aim | null): void => {
    setListing(false);
    setAim(next);
    session.respond(select({ orders: deciding!.context.selection.orders }));
  };
  const handOver: Delegate = (...change) => {
    acting.resume();
    delegate(...change);
  };
  const controls: MissionControls = {
    battle,
    delegations,
    delegate: handOver,
    aim,
    onAim: deciding && onAim,
  };
  const side = shown.side ?? deciding?.context.side;
  const inAttack = shown.play.attack !== null;
  // A special marker takes units from many formations, and a reaction is no time for a new mission.
  const offersMissions = view?.play.activation && !inAttack && !isSpecial(view);
  // Whoever acts unasked can be stopped, whatever the decision.
  const formations = offersMissions ? formationsDeciding(view) : acting.isOn ? handover!.formations : [];

  return {
    session: {
      ...session,
      deciding: dressed,
      respond,
      undo: () => {
        acting.halt();
        session.undo();
      },
      endActivation: () => {
        beforeGesture();
        session.endActivation();
      },
      ...(acting.isOn && {
        undoer: null,
        following: true,
        waiting: text.t('app.subordinates.acting', {
          names: describeFormations(text, battle, handover!.formations),
        }),
      }),
    },
    menu: side !== undefined && (
      <button data-open="subordinates" onClick={() => setListing(true)}>
        {text.t('app.subordinates.title')}
      </button>
    ),
    underPrompt: handover && (
      <SubordinatesPanel
        controls={controls}
        handover={handover}
        proposing={acting.isOn || aim ? null : proposing}
        picture={picture || null}
        inAttack={inAttack}
      />
    ),
    missions: formations.length > 0 && <MissionBar controls={controls} formations={formations} />,
    dialog: listing && side !== undefined && (
      <SubordinatesDialog shown={shown} side={side} controls={controls} onClose={() => setListing(false)} />
    ),
  };
}
