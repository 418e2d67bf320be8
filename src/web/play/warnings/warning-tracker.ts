import { originsIn, oversightsOf, type Oversight } from '../../../ai/warnings/oversights.ts';
import { WarningsGiven } from '../../../ai/warnings/warnings-given.ts';
import type { Hex } from '../../../battle/index.ts';
import { activationKey, decisionOf, type GameEvent, type View } from '../../../rules/index.ts';
import type { Deciding } from '../decisions/deciding.ts';
import { highlight, type DecisionContext, type Offer } from '../decisions/offer.ts';
import { arrowsOf, withDangers } from './dangers.ts';
import { headlineOf, oversightCaption } from './wording.ts';

function hexesOf({ hex, enemy }: Oversight): Hex[] {
  return [hex, ...enemy.ways.map(([from]) => from)];
}

function withOversights(context: DecisionContext, offer: Offer, oversights: readonly Oversight[]): Offer {
  if (oversights.length === 0) return offer;
  const headlines = oversights.map((each) => headlineOf(context, each));
  const hexes = oversights.map(({ hex }) => hex);
  // The warning of an idle activation already says how to go on.
  const alert = [...headlines, offer.warning ?? context.text.t('app.warnings.goOn')].join(' ');
  return {
    ...offer,
    warning: context.selection.stopped ? alert : offer.warning,
    captions: [...oversights.map((each) => oversightCaption(context, each)), ...(offer.captions ?? [])],
    extraArrows: [...(offer.extraArrows ?? []), ...oversights.flatMap(({ enemy }) => arrowsOf(enemy))],
    highlights: [...(offer.highlights ?? []), ...highlight('noted', hexes)],
  };
}

/**
 * Adds warnings to one game's decisions, from public facts alone. Each oversight stops the player once; what
 * has been told is not stored, so a reload forgets it.
 */
export class WarningTracker {
  private readonly told = new WarningsGiven();
  /** The oversights told in this activation, which stay on screen until they are mended. */
  private pending = new WarningsGiven();
  private activation = '';
  private found: { readonly shown: View; readonly oversights: readonly Oversight[] } | null = null;

  /** `events` are null unless the deciding side may undo. */
  warn(deciding: Deciding, events: readonly GameEvent[] | null): Deciding {
    const { context, offer } = deciding;
    const { shown } = context;
    this.followActivation(shown);
    const oversights = (): readonly Oversight[] => this.oversightsAt(shown, events);
    // The combat step shows oversights unasked: the movement step may have ended by itself, and an attack would close
    // Undo.
    const isLastChance = decisionOf(shown)!.kind === 'combat';
    const unmended =
      isLastChance || !this.pending.isEmpty
        ? oversights().filter((each) => this.pending.has(each) || (isLastChance && !this.told.has(each)))
        : [];
    const hexes = unmended.map(({ hex }) => hex);
    return {
      ...deciding,
      offer: withDangers(context, withOversights(context, offer, unmended), hexes),
      pointOut: () => {
        const news = oversights().filter((each) => !this.told.has(each));
        for (const each of news) for (const list of [this.told, this.pending]) list.add(each);
        return news.flatMap(hexesOf);
      },
    };
  }

  private followActivation(shown: View): void {
    const activation = activationKey(shown);
    if (activation === this.activation) return;
    this.activation = activation;
    this.pending = new WarningsGiven();
    this.told.refresh(shown);
  }

  private oversightsAt(shown: View, events: readonly GameEvent[] | null): readonly Oversight[] {
    if (this.found?.shown !== shown)
      this.found = { shown, oversights: oversightsOf(shown, events ? originsIn(shown, events) : undefined) };
    return this.found.oversights;
  }
}
