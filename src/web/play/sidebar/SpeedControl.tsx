import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import type { Opponent } from '../computer/use-computer.ts';
import { COMPUTER_SPEEDS } from '../computer/use-speed.ts';
import './computer.css';

export function SpeedControl({ opponent }: { opponent: Opponent }): JSX.Element {
  const { t } = useText();
  return (
    <label class="computer-speed">
      <span class="quiet">{t('app.computer.speed')}</span>
      <select
        value={opponent.speed}
        onChange={(event) => opponent.setSpeed(COMPUTER_SPEEDS[event.currentTarget.selectedIndex])}
      >
        {COMPUTER_SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {t(`app.computer.speeds.${speed}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
