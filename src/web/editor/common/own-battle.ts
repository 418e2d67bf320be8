import { idAfterEdit } from '../../../battle/blank.ts';
import type { BattleData } from '../../../battle/index.ts';
import type { Text } from '../../../text/index.ts';

/** A battle about to be added to the user's own, with a name and an id that tell it from the standard one. */
export function asOwnBattle({ t }: Text, standard: BattleData, data: BattleData): BattleData {
  const name =
    data.name === standard.name ? t('app.editor.myBattles.copyName', { name: data.name }) : data.name;
  // A folder exported from the standard battle keeps that id, whatever battle its author has made of it.
  return { ...data, id: idAfterEdit(standard, data, data) ?? data.id, name };
}
