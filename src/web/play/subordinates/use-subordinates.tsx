import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formationsDeciding } from '../../../ai/subordinates/delegation.ts';
import { handoverAt } from '../../../ai/subordinates/handover.ts';
import { missionGiven } from '../../../ai/subordinates/reports.ts';
import type { Hex } from '../../../battle/index.ts';
import { decisionOf, isOver, isSpecial } from '../../../rules/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { lazy } from '../../kit/lazy.tsx';
import type { Deciding } from '../decisions/deciding.ts';
import { select, type Offer, type Response } from '../decisions/offer.ts';
import type { Session } from '../session/session.ts';
import { restsOnSecrets } from '../sidebar/Suggestion.tsx';
import { drawProposal } from './drawn-proposal.ts';
import { MissionBar } from './MissionBar.tsx';
import type { MissionControls } from './MissionButtons.tsx';
import {
  missionHexOffer,
  ordersOffer,
  proposingOffer,
  type PendingMission,
  type AttachEffect,
} from './offers.ts';
import { SubordinatesPanel } from './SubordinatesPanel.tsx';
import { useAutoPlay } from './use-auto-play.ts';
import { useDelegations, type Delegate } from './use-delegations.ts';
import { useProposal } from './use-proposal.ts';
import { describeFormations } from './wording.ts';

const SubordinatesDialog = lazy(async () => (await import('./SubordinatesDialog.tsx')).SubordinatesDialog);

/** The session as wrapped by the subordinates, and what they add to the game screen. */
export interface SubordinatesSlots {
  readonly session: Session;
  readonly menu: ComponentChildren;
  readonly underPrompt: ComponentChildren;
  /** Goes under the odds and the warnings, which must stay on a phone's screen. */
  readonly missions: ComponentChildren;
  readonly dialog: ComponentChildren;
}

/** Nothing is selected. Otherwise a proposal would get in the way of the move being made. */
function isIdle({ context: { selection } }: Deciding): boolean {
  return selection.units.length === 0 && selection.target === null && selection.mode === null;
}

/** Wraps a session with missions and proposals, which reach the table as ordinary gestures. The tutorial has none. */
export function useSubordinates(session: Session, coached: boolean): SubordinatesSlots {
  const text = useText();
  const { shown } = session;
  const { battle } = shown;
  const isAllowed = session.aids.subordinates && !coached && !isOver(shown);
  const deciding = isAllowed ? session.deciding : null;
  const [delegations, delegate] = useDelegations(session);
  const [pendingMission, setPendingMission] = useState<PendingMission | null>(null);
  const [listing, setListing] = useState(false);
  useLayoutEffect(() => setPendingMission(null), [shown]);

  // Where two people share the screen, a proposal must not tell one what the other has sealed.
  const mustKeepSecrets = shown.side === null && restsOnSecrets(shown);
  const view = useMemo(
    () => (deciding && !mustKeepSecrets ? deciding.context.view : null),
    [shown, !deciding],
  );
  const handover = useMemo(() => view && handoverAt(view, delegations), [view, delegations]);
  const proposalState = useProposal(view, handover, session.events);
  const proposal = typeof proposalState.proposal === 'object' ? proposalState.proposal : null;
  const autoPlay = useAutoPlay(session, handover, proposalState.proposal, listing || pendingMission !== null);
  const drawn = useMemo(
    () => proposal && !autoPlay.isOn && drawProposal(deciding!.context, proposal),
    [proposal, autoPlay.isOn, text],
  );

  const effects = useMemo(() => new WeakMap<Response, () => void>(), []);
  const attachEffect: AttachEffect = (response, effect) => {
    effects.set(response, effect);
    return response;
  };
  const giveMission = (hex: Hex): void => {
    promptChanged();
    delegate(pendingMission!.formations, (formation) => ({
      mission: missionGiven(shown, formation, pendingMission!.kind, hex),
    }));
  };
  const offerAt = (at: Deciding): Offer => {
    const { context, offer } = at;
    if (pendingMission) return missionHexOffer(context, pendingMission, attachEffect, giveMission);
    const hasAny = [...delegations.keys()].some(
      (formation) => battle.formations[formation].side === context.side,
    );
    if (decisionOf(shown)!.kind === 'orders' && hasAny) return ordersOffer(context, offer, delegations);
    if (!drawn || !isIdle(at)) return offer;
    const goAhead = (): void => autoPlay.goAhead(proposal!);
    return proposingOffer(
      context,
      offer,
      { handover: handover!, proposal: proposal!, drawn },
      attachEffect,
      goAhead,
    );
  };
  const withMissions = useMemo(
    () => (deciding && !autoPlay.isOn ? { ...deciding, offer: offerAt(deciding) } : null),
    [deciding, autoPlay.isOn, pendingMission, drawn, delegations],
  );
  if (!isAllowed) return { session, menu: null, underPrompt: null, missions: null, dialog: null };

  /** Any gesture acknowledges the subordinates' reports. */
  const beforeGesture = (): void => {
    autoPlay.resume();
    const heard = [...new Set(handover?.reports.map(({ formation }) => formation))];
    if (heard.length > 0) delegate(heard, (formation) => handover!.delegations.get(formation)!);
  };
  const respond = (response: Response | null): void => {
    if (autoPlay.isOn) return;
    if (response && response.kind !== 'select' && response.kind !== 'refuse') beforeGesture();
    setPendingMission(null);
    const effect = response && effects.get(response);
    if (effect) effect();
    else session.respond(response);
  };
  const onPendingMission = (next: PendingMission | null): void => {
    setListing(false);
    setPendingMission(next);
    session.respond(select({ orders: deciding!.context.selection.orders }));
  };
  const handOver: Delegate = (...change) => {
    autoPlay.resume();
    delegate(...change);
  };
  const controls: MissionControls = {
    battle,
    delegations,
    delegate: handOver,
    pendingMission,
    onPendingMission: deciding && onPendingMission,
  };
  const side = shown.side ?? deciding?.context.side;
  const inAttack = shown.play.attack !== null;
  // A special marker takes units from many formations, and a reaction is no time for a new mission.
  const offersMissions = view?.play.activation && !inAttack && !isSpecial(view);
  // A formation that is playing by itself can be taken back at any decision.
  const formations = offersMissions ? formationsDeciding(view) : autoPlay.isOn ? handover!.formations : [];

  return {
    session: {
      ...session,
      deciding: withMissions,
      respond,
      undo: () => {
        autoPlay.halt();
        session.undo();
      },
      endActivation: () => {
        beforeGesture();
        session.endActivation();
      },
      ...(autoPlay.isOn && {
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
        proposalState={autoPlay.isOn || pendingMission ? null : proposalState}
        drawn={drawn || null}
        inAttack={inAttack}
      />
    ),
    missions: formations.length > 0 && <MissionBar controls={controls} formations={formations} />,
    dialog: listing && side !== undefined && (
      <SubordinatesDialog shown={shown} side={side} controls={controls} onClose={() => setListing(false)} />
    ),
  };
}
