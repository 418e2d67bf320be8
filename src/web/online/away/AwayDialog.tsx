import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { atNextTurn } from '../../../ai/subordinates/orders-ahead.ts';
import { readAbsence } from '../../../table/absence.ts';
import type { AbsenceChange } from '../../../table/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { describeRejected } from '../connection/describe-message.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import { AheadForm, type UnsealedOrdersState } from './AheadForm.tsx';
import { SelectField } from './fields.tsx';
import { LeftFormations } from './LeftFormations.tsx';

interface Props {
  readonly game: RemoteGame;
  readonly unsealedState: UnsealedOrdersState;
  readonly onClose: () => void;
}

const ANSWERS = {
  orders: ['ask', 'staff'],
  pick: ['ask', 'staff'],
  commander: ['ask', 'stay', 'staff'],
} as const;

export function AwayDialog({ game, unsealedState, onClose }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { view } = game.received!;
  const side = view.side!;
  const absence = readAbsence(view.battle, game.latestAbsence);
  const next = useMemo(() => atNextTurn(view, side), [view]);
  const hasStaff = game.welcome!.aids.subordinates;
  const change = (made: AbsenceChange): void => game.changeAbsence(made);
  // The dialog covers the connection's notices, so it repeats those that concern it.
  const rejected = game.outbox.rejected.findLast(({ message }) => message.type === 'away');
  const warning =
    game.status === 'dropped' ? t('app.away.unsent') : rejected && describeRejected(text, game, rejected);
  const decisions = (['orders', 'pick', 'commander'] as const).filter((decision) =>
    decision === 'commander' ? view.battle.commanders[side] : hasStaff,
  );
  return (
    <Dialog name="away" title={t('app.away.title')} onClose={onClose}>
      {warning && (
        <p class="alert" role="alert">
          {warning}
        </p>
      )}
      <p>{t('app.away.about')}</p>
      {next && (
        <AheadForm
          next={next}
          side={side}
          given={absence.ahead}
          unsealedState={unsealedState}
          onChange={change}
        />
      )}
      {decisions.length > 0 && (
        <section>
          <h3>{t('app.away.army.title')}</h3>
          <div class="choices">
            {decisions.map((decision) => (
              <SelectField
                key={decision}
                name={decision}
                label={t(`app.away.army.${decision}`)}
                value={absence.army[decision]}
                options={ANSWERS[decision]
                  .filter((answer) => hasStaff || answer !== 'staff')
                  .map((answer) => [answer, t(`app.away.army.answer.${answer}`)])}
                onChange={(answer) => change({ army: { [decision]: answer } })}
              />
            ))}
          </div>
          {hasStaff && <p class="quiet">{t('app.away.army.about')}</p>}
        </section>
      )}
      {hasStaff ? (
        <LeftFormations view={view} side={side} absence={absence} onChange={change} />
      ) : (
        <p class="quiet">{t('app.away.noSubordinates')}</p>
      )}
    </Dialog>
  );
}
