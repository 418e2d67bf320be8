import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MISSION_KINDS, type Delegation, type MissionKind } from '../../../ai/subordinates/delegation.ts';
import { missionGiven } from '../../../ai/subordinates/reports.ts';
import { NO_HEX, type Hex, type Marker } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { writeDelegations } from '../../../table/delegations.ts';
import type { AbsenceChange } from '../../../table/index.ts';
import { describePlace } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { describeDelegation } from '../../play/subordinates/wording.ts';
import { SelectField } from './fields.tsx';

interface Props {
  readonly view: View;
  readonly formation: Marker;
  readonly delegation: Delegation | undefined;
  readonly onChange: (change: AbsenceChange) => void;
}

/** A mission's hex is typed, since the map takes no clicks while the player waits for his turn. */
export function MissionChoice({ view, formation, delegation, onChange }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle } = view;
  const { grid } = battle;
  const [places, about] = [useId(), useId()];
  const { mission = null, alone = false } = delegation ?? {};
  /** A mission that has no valid hex yet. Meanwhile the one in force stays. */
  const [unfinished, setUnfinished] = useState<{ kind: MissionKind; number: string } | null>(null);
  const kind = unfinished?.kind ?? mission?.kind ?? null;
  const number = unfinished?.number ?? (mission ? grid.name(mission.hex) : '');
  const give = (wanted: MissionKind | null, typed: string): void => {
    const hex: Hex = grid.parse(typed.trim());
    if (wanted && hex === NO_HEX) return setUnfinished({ kind: wanted, number: typed });
    setUnfinished(null);
    const given = { alone, mission: wanted && missionGiven(view, formation, wanted, hex) };
    const none = { [battle.formations[formation].id]: null };
    onChange({ missions: wanted || alone ? writeDelegations(battle, new Map([[formation, given]])) : none });
  };
  const inForce = describeDelegation(text, battle, { mission, alone });
  return (
    <div class="mission">
      <SelectField
        name="mission"
        label={t('app.away.mission.kind')}
        value={kind}
        options={[
          [null, t('app.subordinates.ownJudgement')],
          ...MISSION_KINDS.map((each) => [each, t(`app.subordinates.kind.${each}`)] as const),
        ]}
        onChange={(next) => give(next, number)}
      />
      {kind && (
        <label class="choice">
          <span>{t('app.away.mission.hex')}</span>
          <input
            name="hex"
            inputMode="numeric"
            autoComplete="off"
            list={places}
            value={number}
            aria-invalid={unfinished !== null}
            aria-describedby={about}
            onInput={(event) => give(kind, event.currentTarget.value)}
          />
          <datalist id={places}>
            {battle.data.map.places.map(({ hex }) => (
              <option key={hex} value={hex} label={describePlace(text, battle, grid.parse(hex))} />
            ))}
          </datalist>
        </label>
      )}
      <p id={about} role="status" class={unfinished ? 'wanting' : 'quiet'}>
        {unfinished ? t('app.away.mission.wanting', { mission: inForce }) : mission && inForce}
      </p>
    </div>
  );
}
