import type { JSX } from 'preact';
import { MISSION_KINDS } from '../../../ai/subordinates/delegation.ts';
import { SIDE_NAMES, type Side } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { describeHour } from '../../../text/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { formationsToCommand } from './formations.ts';
import { MissionButtons, type MissionControls } from './MissionButtons.tsx';
import { describeDelegation } from './wording.ts';

interface Props {
  readonly shown: View;
  readonly side: Side;
  readonly controls: MissionControls;
  readonly onClose: () => void;
}

/** Each of a side's formations, those still to arrive too. A change takes effect as it is made. */
export function SubordinatesDialog({ shown, side, controls, onClose }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, position } = shown;
  const formations = formationsToCommand(shown, side);
  return (
    <Dialog name="subordinates-list" title={t('app.subordinates.title')} onClose={onClose}>
      <p>{t('app.subordinates.about')}</p>
      <details>
        <summary>{t('app.subordinates.meanings')}</summary>
        <dl>
          {[...MISSION_KINDS, 'alone' as const].map((kind) => (
            <div key={kind}>
              <dt>{t(kind === 'alone' ? 'app.subordinates.alone' : `app.subordinates.kind.${kind}`)}</dt>
              <dd>{t(`app.subordinates.meaning.${kind}`)}</dd>
            </div>
          ))}
        </dl>
      </details>
      {!controls.onPendingMission && <p class="quiet">{t('app.subordinates.notNow')}</p>}
      <section data-formation="all" data-side={SIDE_NAMES[side]}>
        <h3>{t('app.subordinates.army')}</h3>
        <MissionButtons controls={controls} formations={formations.map(({ formation }) => formation)} />
      </section>
      {formations.map(({ formation, due }) => (
        <section
          key={formation}
          data-formation={battle.formations[formation].id}
          data-side={SIDE_NAMES[side]}
        >
          <h3>
            {battle.formations[formation].name}{' '}
            <small>
              {describeDelegation(text, battle, controls.delegations.get(formation))}
              {due > position.turn &&
                ` · ${t('app.subordinates.due', { hour: describeHour(text, battle, due) })}`}
            </small>
          </h3>
          <MissionButtons controls={controls} formations={[formation]} />
        </section>
      ))}
    </Dialog>
  );
}
