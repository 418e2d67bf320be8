import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { ACTED, FAILED_TEST, isMarked, isUnrouted } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { SeekContext, useHighlighting } from '../map/hex-links.tsx';
import type { Session } from '../session/session.ts';

/** The activated units that can still act. Clicking a name brings its unit into view, and selects it if it is ready. */
export function Roster({ session: { shown, deciding, respond } }: { session: Session }): JSX.Element | null {
  const { t } = useText();
  const highlighting = useHighlighting();
  const seek = useContext(SeekContext);
  const { battle, position, play } = shown;
  if (!play.activation || play.attack) return null;
  const offer = deciding?.offer;
  const units = play.activation.units.filter(
    (unit) =>
      isUnrouted(shown, unit) &&
      (offer?.ready?.includes(unit) || !isMarked(shown, unit, ACTED | FAILED_TEST)),
  );
  if (units.length === 0) return null;
  return (
    <div class="roster" role="group" aria-label={t('app.yetToAct.units')}>
      <span class="quiet">{t('app.yetToAct.units')}</span>
      {units.map((unit) => {
        const hex = position.hex[unit];
        return (
          <button
            key={unit}
            data-roster={battle.units[unit].id}
            aria-pressed={offer?.selected?.includes(unit) ?? false}
            aria-disabled={!offer?.ready?.includes(unit)}
            {...highlighting([hex])}
            onClick={() => {
              seek([hex]);
              if (offer?.ready?.includes(unit))
                respond(offer.take?.(unit) ?? offer.pick?.(hex, unit) ?? null);
            }}
          >
            {battle.units[unit].name}
          </button>
        );
      })}
    </div>
  );
}
