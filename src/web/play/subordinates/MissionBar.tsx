import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Marker } from '../../../battle/index.ts';
import { useText } from '../../kit/language.tsx';
import { MissionButtons, type MissionControls } from './MissionButtons.tsx';

/** The missions on offer to an activation's formations: to all, unless one is picked out. */
export function MissionBar({
  controls,
  formations,
}: {
  controls: MissionControls;
  formations: readonly Marker[];
}): JSX.Element {
  const { t } = useText();
  const { battle, delegations } = controls;
  const [chosen, setChosen] = useState<Marker | null>(null);
  const one = formations.find((formation) => formation === chosen);
  const isNew = formations.every((formation) => !delegations.has(formation));
  return (
    <div class="mission-bar">
      <div class="formations">
        <span class="quiet">{t(isNew ? 'app.subordinates.offer' : 'app.subordinates.change')}</span>
        {formations.length > 1 &&
          formations.map((formation) => (
            <button
              key={formation}
              data-formation={battle.formations[formation].id}
              aria-pressed={one === undefined || one === formation}
              onClick={() => setChosen(one === formation ? null : formation)}
            >
              {battle.formations[formation].name}
            </button>
          ))}
      </div>
      <MissionButtons controls={controls} formations={one === undefined ? formations : [one]} />
    </div>
  );
}
