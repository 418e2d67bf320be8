import { mergeEdition, type Edition } from '../../../battle/index.ts';
import type { Text } from '../../../text/index.ts';
import type { Editing } from '../common/editing.ts';
import { describeFigures } from './figures.ts';

/** Every option at once, as one step of undo. It says which of the owner's figures stayed. */
export function takeEdition(text: Text, { standard, data, replace }: Editing, edition: Edition): void {
  const { t } = text;
  const merged = mergeEdition(standard.data, data, edition);
  const figures = describeFigures(text, merged.data, merged.kept);
  const kept = figures ? t('app.editor.edition.kept', { figures }) : t('app.editor.edition.restKept');
  replace(merged.data, { line: `${t(`app.editor.edition.taken.${edition}`)} ${kept}`, back: 'takeBack' });
}
