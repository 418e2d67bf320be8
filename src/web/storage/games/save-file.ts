import { SaveError } from '../../../record/index.ts';
import { printSeating, type Seating } from '../../../table/index.ts';
import { download } from '../../kit/download.ts';

/** The window's event for a save that is not written, since it could not be opened again. */
export const SAVE_TOO_LARGE = 'quatre-bras-save-too-large';

export function exportSave(game: Seating): void {
  const { battle, scenario, position } = game.table.record.game;
  try {
    download(
      `${battle.data.id}-${scenario.id}-t${position.turn}.json`,
      printSeating(game),
      'application/json',
    );
  } catch (error) {
    if (!(error instanceof SaveError && error.fault === 'tooLarge')) throw error;
    dispatchEvent(new Event(SAVE_TOO_LARGE));
  }
}
