import type { JSX } from 'preact';
import { MISSION_KINDS, type Delegations } from '../../../ai/subordinates/delegation.ts';
import type { Battle, Marker } from '../../../battle/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { PendingMission } from './offers.ts';
import type { Delegate } from './use-delegations.ts';
import { describeFormations } from './wording.ts';

/** The state and callbacks that the mission buttons share. */
export interface MissionControls {
  readonly battle: Battle;
  readonly delegations: Delegations;
  readonly delegate: Delegate;
  readonly pendingMission: PendingMission | null;
  /** Starts or cancels the choice of a mission's hex. Null while it is not this player's turn to decide. */
  readonly onPendingMission: ((pendingMission: PendingMission | null) => void) | null;
}

/** The same mission for each of these formations, or none. */
export function MissionButtons({
  controls,
  formations,
}: {
  controls: MissionControls;
  formations: readonly Marker[];
}): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, delegations, delegate, pendingMission, onPendingMission } = controls;
  const names = describeFormations(text, battle, formations);
  const areAlone = formations.every((formation) => delegations.get(formation)?.alone);
  const change = (how: Parameters<Delegate>[1]) => (): void => {
    promptChanged();
    delegate(formations, how);
  };
  return (
    <div class="missions" role="group" aria-label={t('app.subordinates.missionFor', { names })}>
      {MISSION_KINDS.map((kind) => {
        const isPending =
          pendingMission?.kind === kind && pendingMission.formations.join() === formations.join();
        return (
          <button
            key={kind}
            data-mission={kind}
            title={t(`app.subordinates.meaning.${kind}`)}
            aria-pressed={isPending}
            disabled={!onPendingMission}
            onClick={() => {
              promptChanged();
              onPendingMission!(isPending ? null : { formations, kind });
            }}
          >
            {t(`app.subordinates.kind.${kind}`)}
          </button>
        );
      })}
      <button
        data-delegate="alone"
        title={t('app.subordinates.meaning.alone')}
        aria-pressed={areAlone}
        onClick={change(() => ({ alone: !areAlone }))}
      >
        {t('app.subordinates.alone')}
      </button>
      {formations.some((formation) => delegations.has(formation)) && (
        <button data-delegate="none" onClick={change(() => ({ mission: null, alone: false }))}>
          {t('app.subordinates.takeBack')}
        </button>
      )}
    </div>
  );
}
