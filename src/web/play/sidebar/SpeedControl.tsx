import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import type { Opponent } from '../computer/use-computer.ts';
import { COMPUTER_SPEEDS } from '../computer/use-speed.ts';
import './computer.css';

export function SpeedControl({ opponent }: { opponent: Opponent }): JSX.Element {
  const { t } = useText();
  return (
    <label class="pace">
      <span class="quiet">{t('app.computer.pace')}</span>
      <select
        value={opponent.pace}
        onChange={(event) => opponent.setPace(COMPUTER_SPEEDS[event.currentTarget.selectedIndex])}
      >
        {COMPUTER_SPEEDS.map((pace) => (
          <option key={pace} value={pace}>
            {t(`app.computer.paces.${pace}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
