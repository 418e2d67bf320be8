import { isFirstEdition, type BattleData } from '../../../battle/index.ts';
import { read, write } from '../../kit/local-storage.ts';

function itemNamed(battle: string): string {
  return `quatre-bras-edition ${battle}`;
}

/** The second edition is offered to a battle of the first, until its owner says that he wants the first. */
export function isOffered(data: BattleData): boolean {
  return isFirstEdition(data) && read(itemNamed(data.id)) === null;
}

export function declineOffer(battle: string): void {
  write(itemNamed(battle), 'declined');
}

export function moveAnswer(from: string, to: string): void {
  write(itemNamed(to), read(itemNamed(from)));
  forgetAnswer(from);
}

export function forgetAnswer(battle: string): void {
  write(itemNamed(battle), null);
}
