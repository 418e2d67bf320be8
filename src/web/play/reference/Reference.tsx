import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STANDINGS } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { isEdited, StandingMark } from '../../kit/Value.tsx';
import { CombatCharts } from './CombatCharts.tsx';
import { CommandCharts } from './CommandCharts.tsx';
import { OrderOfBattle } from './OrderOfBattle.tsx';
import './reference.css';
import { RuleCharts } from './RuleCharts.tsx';
import { TerrainCharts } from './TerrainCharts.tsx';
import { TurnTrack } from './TurnTrack.tsx';

const PAGES = [
  { name: 'track', Page: TurnTrack },
  { name: 'armies', Page: OrderOfBattle },
  { name: 'terrain', Page: TerrainCharts },
  { name: 'combat', Page: CombatCharts },
  { name: 'command', Page: CommandCharts },
  { name: 'options', Page: RuleCharts },
] as const;

export type ReferencePage = (typeof PAGES)[number]['name'];

interface Props {
  readonly shown: View;
  readonly first: ReferencePage;
  readonly onClose: () => void;
}

/** The dialog of charts, with the turn track and the order of battle. */
export function Reference({ shown, first, onClose }: Props): JSX.Element {
  const { t } = useText();
  const [open, setOpen] = useState(PAGES.find(({ name }) => name === first)!);
  return (
    <Dialog name="reference" title={t(`app.reference.page.${open.name}`)} onClose={onClose}>
      <div class="tabs">
        {PAGES.map((page) => (
          <button key={page.name} aria-pressed={page === open} onClick={() => setOpen(page)}>
            {t(`app.reference.page.${page.name}`)}
          </button>
        ))}
      </div>
      <ul class="standings">
        {STANDINGS.map((standing) => (
          <li key={standing}>
            <StandingMark standing={standing} /> {t(`app.reference.standing.${standing}`)}
          </li>
        ))}
        {isEdited(shown.battle) && (
          <li>
            <StandingMark standing="edited" /> {t('app.editor.editedKey')}
          </li>
        )}
      </ul>
      <open.Page shown={shown} />
    </Dialog>
  );
}
