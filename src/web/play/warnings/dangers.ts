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

/** Where the compass would leave its units. A charge is left out, since chargers do not stay there, whatever the die. */
function destinationAtCompass(
  { selection: { made, target } }: DecisionContext,
  { compass, selected }: Offer,
): Destination[] {
  if (!compass || compass.suggested === null || target !== null || made?.action.type === 'charge') return [];
  const units = made && 'units' in made.action ? made.action.units : selected;
  const { hex: to, suggested: facing, facings } = compass;
  return units?.length ? [{ units, to, facing, facings }] : [];
}

/**
 * Adds the dangers at the compass and at the hex pointed at. A hex in `oversightHexes` already has a warning,
 * so only its safer facings are marked.
 */
export function withDangers(context: DecisionContext, offer: Offer, oversightHexes: readonly Hex[]): Offer {
  const { shown, selection } = context;
  let attackFinder: AttackFinder | undefined;
  const marksOf = (destinations: readonly Destination[], silent: readonly Hex[]): Marks => {
    const dangers = destinations.flatMap((destination) => {
      const danger = dangerAt(shown, destination, (attackFinder ??= new AttackFinder(shown)));
      return danger ? [{ destination, danger }] : [];
    });
    // No danger is listed above an oversight that has just stopped the player.
    const told = selection.stopped
      ? []
      : dangers.filter(({ destination }) => !silent.includes(destination.to));
    return {
      arrows: told.flatMap(({ danger }) => arrowsOf(danger.threat)),
      captions: told.map(({ destination, danger }) => dangerCaption(context, destination, danger)),
      safer: dangers.flatMap(({ danger }) => danger.safer?.facings ?? []),
    };
  };

  const here = marksOf(offer.destinations ?? destinationAtCompass(context, offer), oversightHexes);
  return {
    ...offer,
    captions: [...here.captions, ...(offer.captions ?? [])],
    extraArrows: [...(offer.extraArrows ?? []), ...here.arrows],
    compass: offer.compass && { ...offer.compass, safer: here.safer },
    preview: (hex) => {
      const preview = offer.preview?.(hex) ?? null;
      if (!preview?.destination) return preview;
      const { arrows, captions } = marksOf([preview.destination], []);
      return {
        ...preview,
        arrows: [...arrows, ...preview.arrows],
        captions: [...captions, ...(preview.captions ?? offer.captions ?? [])],
      };
    },
  };
}
