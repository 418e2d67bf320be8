import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES } from '../../battle/index.ts';
import { ELIMINATED, isOver, scoreOf, winnerOf, type View } from '../../rules/index.ts';
import { describeSide, describeUnits } from '../../text/index.ts';
import { addressOf } from '../address.ts';
import { useText } from '../language.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import type { SavedGame } from '../storage/saved-game.ts';

const ITEMS = ['eliminated', 'routed', 'objectives', 'reserves', 'total'] as const;

/** The itemised points: final once the game is over, and as they stand before. */
export function ScoreSheet({
  shown,
  onClose,
}: {
  game: SavedGame;
  shown: View;
  onClose: () => void;
}): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario, position } = shown;
  const over = isOver(shown);
  const winner = winnerOf(shown);
  const result = winner === null ? 'draw' : SIDE_NAMES[winner];
  return (
    <Dialog name="score-sheet" title={t(over ? 'app.score.final' : 'app.score.title')} onClose={onClose}>
      {over && (
        <p class="result" data-side={result}>
          {t(`app.score.result.${result}`)}
        </p>
      )}
      <table class="chart">
        <thead>
          <tr>
            <td class="quiet">{t('app.score.pointsFor')}</td>
            {SIDES.map((side) => (
              <th key={side} data-side={SIDE_NAMES[side]}>
                {describeSide(text, side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ITEMS.map((item) => (
            <tr key={item} data-item={item}>
              <th>{t(`app.score.item.${item}`)}</th>
              {SIDES.map((side) => (
                <td key={side}>{scoreOf(shown, side)[item]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('app.score.margin', { margin: scenario.data.victory.margin })}</p>
      {SIDES.map((side) => {
        const lost = [...battle.units.keys()].filter(
          (unit) => battle.units[unit].side === side && position.step[unit] === ELIMINATED,
        );
        const units = describeUnits(text, battle, lost);
        return (
          units && (
            <p key={side} class="quiet">
              {t('app.score.losses', { side: describeSide(text, side), units })}
            </p>
          )
        );
      })}
      {over && (
        <a class="button" href={addressOf(null)}>
          {t('app.home.link')}
        </a>
      )}
    </Dialog>
  );
}
