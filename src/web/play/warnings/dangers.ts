import { AttackFinder } from '../../../ai/warnings/attack-finder.ts';
import { dangerAt, type Destination } from '../../../ai/warnings/danger.ts';
import type { EnemyMoves } from '../../../ai/warnings/threat.ts';
import type { Facing, Hex } from '../../../battle/index.ts';
import type { ArrowScene } from '../../board/scene.ts';
import type { Caption, DecisionContext, Offer } from '../decisions/offer.ts';
import { dangerCaption } from './wording.ts';

interface Marks {
  readonly arrows: readonly ArrowScene[];
  readonly captions: readonly Caption[];
  readonly safer: readonly Facing[];
}

export function arrowsOf({ ways }: EnemyMoves): ArrowScene[] {
  return ways.map((hexes) => ({ kind: 'threat', hexes }));
}

/** Where the compass would leave its units. A charger will not stay there, whatever the die. */
function standAtCompass(
  { selection: { made, target } }: DecisionContext,
  { compass, selected }: Offer,
): Destination[] {
  if (!compass || compass.suggested === null || target !== null || made?.action.type === 'charge') return [];
  const units = made && 'units' in made.action ? made.action.units : selected;
  const { hex: to, suggested: facing, facings } = compass;
  return units?.length ? [{ units, to, facing, facings }] : [];
}

/** The offer with the danger at its compass and under the pointer. Of the hexes `spokenOf`, it marks only the compass. */
export function withDangers(context: DecisionContext, offer: Offer, spokenOf: readonly Hex[]): Offer {
  const { shown, selection } = context;
  let attackFinder: AttackFinder | undefined;
  const marksOf = (stands: readonly Destination[], silent: readonly Hex[]): Marks => {
    const dangers = stands.flatMap((stand) => {
      const danger = dangerAt(shown, stand, (attackFinder ??= new AttackFinder(shown)));
      return danger ? [{ stand, danger }] : [];
    });
    // Nothing comes ahead of an oversight that has just stopped him.
    const told = selection.stopped ? [] : dangers.filter(({ stand }) => !silent.includes(stand.to));
    return {
      arrows: told.flatMap(({ danger }) => arrowsOf(danger.threat)),
      captions: told.map(({ stand, danger }) => dangerCaption(context, stand, danger)),
      safer: dangers.flatMap(({ danger }) => danger.safer?.facings ?? []),
    };
  };

  const here = marksOf(offer.stands ?? standAtCompass(context, offer), spokenOf);
  return {
    ...offer,
    captions: [...here.captions, ...(offer.captions ?? [])],
    prospect: [...(offer.prospect ?? []), ...here.arrows],
    compass: offer.compass && { ...offer.compass, safer: here.safer },
    preview: (hex) => {
      const preview = offer.preview?.(hex) ?? null;
      if (!preview?.stand) return preview;
      const { arrows, captions } = marksOf([preview.stand], []);
      return {
        ...preview,
        arrows: [...arrows, ...preview.arrows],
        captions: [...captions, ...(preview.captions ?? offer.captions ?? [])],
      };
    },
  };
}
