import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { decisionOf, ratingsOf } from '../../../rules/index.ts';
import { CounterFace } from '../../board/index.ts';
import type { DecisionContext, Offer, Preview, Response } from '../decisions/offer.ts';
import { SeekContext, useHighlighting } from '../map/hex-links.tsx';
import { stateOf } from '../map/scene.ts';
import { WarningsSwitch } from '../warnings/WarningsSwitch.tsx';
import { Captions } from './Captions.tsx';
import { OddsTable } from './OddsTable.tsx';
import { OrdersForm } from './OrdersForm.tsx';

interface Props {
  readonly context: DecisionContext;
  readonly offer: Offer;
  readonly preview: Preview | null;
  readonly respond: (response: Response) => void;
}

/** What can be chosen off the map, and the odds of it. */
export function Options({ context, offer, preview, respond }: Props): JSX.Element {
  const { view, text } = context;
  const { battle, position } = view;
  const { counters = [] } = offer;
  const isWarning = offer.captions?.some(({ mark }) => mark === 'danger' || mark === 'oversight') ?? false;
  const highlighting = useHighlighting();
  const seek = useContext(SeekContext);
  return (
    <div class="options">
      {decisionOf(view)!.kind === 'orders' && <OrdersForm context={context} respond={respond} />}
      {counters.length > 0 && (
        <div class="tray" role="group" aria-label={text.t('app.counters')}>
          {counters.map(({ unit, pressed, response }) => (
            <button
              key={unit}
              data-counter={battle.units[unit].id}
              aria-pressed={pressed}
              onClick={() => {
                seek([position.hex[unit]]);
                respond(response);
              }}
              {...highlighting(position.hex[unit] < 0 ? [] : [position.hex[unit]])}
            >
              <CounterFace
                battle={battle}
                unit={unit}
                state={stateOf(view, unit)}
                ratings={ratingsOf(view, unit)}
              />
              <span>{battle.units[unit].name}</span>
            </button>
          ))}
        </div>
      )}
      <Captions captions={preview?.captions ?? offer.captions ?? []} />
      <WarningsSwitch shown={context.shown} isWarning={isWarning} />
      {(preview?.odds ?? offer.odds)?.map((odds, index) => (
        <OddsTable key={index} odds={odds} />
      ))}
    </div>
  );
}
