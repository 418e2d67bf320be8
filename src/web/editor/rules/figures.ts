import type { Setting } from '../../../battle/editions.ts';
import { settingOf, type BattleData } from '../../../battle/index.ts';
import type { KeyOf } from '../../../text/catalogue.ts';
import type { rules } from '../../../text/en/app/editor/rules.ts';
import { signed, trueMinus, type Text } from '../../../text/index.ts';

type Figure = KeyOf<typeof rules.edition.figure>;

const MODIFIERS: readonly Figure[] = ['shock.openFlank', 'shock.worstRatio', 'shock.cavalryOnSquare'];

function describeValue({ t, language }: Text, data: BattleData, figure: Figure): string {
  const { shock, fire } = data.charts;
  const list = (rows: string[]): string => rows.join(', ') || t('battle.value.none');
  if (figure === 'shock.ratios')
    return list(shock.ratios.map((row) => `${row.attack}:${row.defence}\u00a0${signed(row.modifier)}`));
  if (figure === 'fire.ranges')
    return list(
      fire.ranges.map(({ from, modifier }) =>
        t('app.editor.edition.range', { from, modifier: signed(modifier) }),
      ),
    );
  const value = settingOf(data, figure) as number;
  return MODIFIERS.includes(figure) ? signed(value) : trueMinus(value.toLocaleString(language));
}

/** Words a battle's values for some settings. None may be a yes-or-no setting. */
export function describeFigures(text: Text, data: BattleData, settings: readonly Setting[]): string {
  return settings
    .map(({ path }) => path as Figure)
    .map((figure) =>
      text.t(`app.editor.edition.figure.${figure}`, { value: describeValue(text, data, figure) }),
    )
    .join(text.t('app.editor.edition.between'));
}
