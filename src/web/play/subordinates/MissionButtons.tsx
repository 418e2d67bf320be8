import type { JSX } from 'preact';
import { MISSION_KINDS, type Delegations } from '../../../ai/subordinates/delegation.ts';
import type { Battle, Marker } from '../../../battle/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { Aim } from './offers.ts';
import type { Delegate } from './use-delegations.ts';
import { describeFormations } from './wording.ts';

/** What a player can do about his formations. */
export interface MissionControls {
  readonly battle: Battle;
  readonly delegations: Delegations;
  readonly delegate: Delegate;
  readonly aim: Aim | null;
  /** Null while the map is not this player's to click on. */
  readonly onAim: ((aim: Aim | null) => void) | null;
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
  const { battle, delegations, delegate, aim, onAim } = controls;
  const names = describeFormations(text, battle, formations);
  const areAlone = formations.every((formation) => delegations.get(formation)?.alone);
  const change = (how: Parameters<Delegate>[1]) => (): void => {
    promptChanged();
    delegate(formations, how);
  };
  return (
    <div class="missions" role="group" aria-label={t('app.subordinates.missionFor', { names })}>
      {MISSION_KINDS.map((kind) => {
        const isAimed = aim?.kind === kind && aim.formations.join() === formations.join();
        return (
          <button
            key={kind}
            data-mission={kind}
            title={t(`app.subordinates.meaning.${kind}`)}
            aria-pressed={isAimed}
            disabled={!onAim}
            onClick={() => {
              promptChanged();
              onAim!(isAimed ? null : { formations, kind });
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
