import type { JSX } from 'preact';
import { SIDE_NAMES } from '../../battle/index.ts';
import { OCCUPANTS, type Seats } from '../../table/index.ts';
import { useText } from './language.tsx';

/** Who plays each side: two people, one against the computer, or two computers to watch. */
export function SeatChoice({
  seats,
  onChange,
}: {
  seats: Seats;
  onChange: (seats: Seats) => void;
}): JSX.Element {
  const { t } = useText();
  return (
    <div class="seats">
      {SIDE_NAMES.map((side) => (
        <label key={side} data-side={side}>
          <span>{t(`terms.side.${side}`)}</span>
          <select
            data-seat={side}
            value={seats[side]}
            onChange={(event) => onChange({ ...seats, [side]: OCCUPANTS[event.currentTarget.selectedIndex] })}
          >
            {OCCUPANTS.map((occupant) => (
              <option key={occupant} value={occupant}>
                {t(`app.computer.occupant.${occupant}`)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
