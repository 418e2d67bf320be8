import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Handover } from '../../../ai/subordinates/handover.ts';
import type { Proposal } from '../../../ai/subordinates/subordinate.ts';
import { SIDE_NAMES } from '../../../battle/index.ts';
import { describeAction } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { useHighlighting } from '../map/hex-links.tsx';
import type { DrawnProposal } from './drawn-proposal.ts';
import type { MissionControls } from './MissionButtons.tsx';
import './subordinates.css';
import type { ProposalState } from './use-proposal.ts';
import { describeDelegation, describeReport } from './wording.ts';

interface Props {
  readonly controls: MissionControls;
  readonly handover: Handover;
  /** Null while a subordinate acts, or the map waits for a mission's hex. */
  readonly proposalState: ProposalState | null;
  readonly drawn: DrawnProposal | null;
  readonly inAttack: boolean;
}

function Reports({
  controls: { battle, delegations },
  handover,
}: {
  controls: MissionControls;
  handover: Handover;
}): JSX.Element {
  const text = useText();
  const highlighting = useHighlighting();
  return (
    <div class="reports" role="status">
      {handover.reports.map(({ formation, report }) => {
        const mission = delegations.get(formation)!.mission!;
        return (
          <p
            data-report={report.kind}
            {...highlighting(report.kind === 'enemy' ? report.hexes : [mission.hex])}
          >
            <strong>{text.t('app.subordinates.reports', { name: battle.formations[formation].name })}</strong>{' '}
            {describeReport(text, battle, mission, report)}
          </p>
        );
      })}
      <p>{text.t('app.subordinates.yourOrders')}</p>
    </div>
  );
}

function Moves({
  controls,
  proposal,
  proposalState,
}: {
  controls: MissionControls;
  proposal: Proposal;
  proposalState: ProposalState;
}): JSX.Element {
  const text = useText();
  const highlighting = useHighlighting();
  return (
    <ul>
      {proposal.moves.map((move) => {
        const line = describeAction(text, controls.battle, move);
        return (
          <li key={line} {...highlighting('to' in move ? [move.to] : 'hex' in move ? [move.hex] : [])}>
            <span>{line}</span>
            <button
              data-leave-out
              aria-label={`${text.t('app.subordinates.leaveOut')} — ${line}`}
              onClick={() => {
                promptChanged();
                proposalState.leaveOut(move);
              }}
            >
              {text.t('app.subordinates.leaveOut')}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Proposed({
  controls,
  proposalState,
  drawn,
  inAttack,
}: Props & { proposalState: ProposalState }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { proposal } = proposalState;
  const [listed, setListed] = useState(false);
  const made = typeof proposal === 'object' ? proposal : null;
  const count = made?.moves.length ?? 0;
  const [action] = made?.gesture ?? [];
  const idles = action?.type === 'pass' && made!.rolls.length === 0;
  const lines = !made
    ? []
    : idles
      ? [t(`app.subordinates.${inAttack ? 'declines' : 'nothing'}`)]
      : inAttack
        ? [describeAction(text, controls.battle, action)]
        : (drawn?.rolls ?? []);
  return (
    <div class="proposal" data-proposal={made ? 'made' : (proposal ?? 'none')} aria-live="polite">
      {proposal === 'thinking' && <p class="quiet">{t('app.subordinates.thinking')}</p>}
      {proposal === 'failed' && <p class="alert">{t('app.subordinates.failed')}</p>}
      {count > 0 && (
        <details open={listed} onToggle={({ currentTarget }) => setListed(currentTarget.open)}>
          <summary>{t('app.subordinates.moves', { count })}</summary>
          <Moves controls={controls} proposal={made!} proposalState={proposalState} />
        </details>
      )}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {proposalState.isAdjusted && (
        <button class="link" data-propose-again onClick={proposalState.startAgain}>
          {t('app.subordinates.again')}
        </button>
      )}
    </div>
  );
}

/** Under the prompt: the missions of the formations that are deciding, and what their subordinates say. */
export function SubordinatesPanel(props: Props): JSX.Element {
  const { controls, handover, proposalState } = props;
  const text = useText();
  const { battle } = controls;
  return (
    <section
      class="subordinates"
      aria-label={text.t('app.subordinates.title')}
      data-side={SIDE_NAMES[battle.formations[handover.formations[0]].side]}
    >
      {handover.reports.length > 0 && <Reports controls={controls} handover={handover} />}
      <div class="formations">
        {handover.formations.map((formation) => (
          <p key={formation}>
            <strong>{battle.formations[formation].name}</strong> ·{' '}
            {describeDelegation(text, battle, handover.delegations.get(formation))}
          </p>
        ))}
      </div>
      {proposalState && <Proposed {...props} proposalState={proposalState} />}
    </section>
  );
}
