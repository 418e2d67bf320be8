import type { Hex, Unit } from '../../../battle/index.ts';
import {
  advanceFacings,
  advanceOpenings,
  ascending,
  filledUp,
  lowest,
  PASS,
  sameList,
  weakestFirst,
  type Decision,
  type AdvanceOpening,
  type Situation,
} from '../../../rules/index.ts';
import { compassFor, withSuggestedFacing, type UnfacedMove } from './facing.ts';
import { act, refused, select, unitAt, type DecisionContext, type Offer, type Response } from './offer.ts';

type Step = Extract<Decision, { kind: 'advance' | 'counterAdvance' }>;

interface Party {
  readonly units: readonly Unit[];
  readonly to: Hex;
}

/**
 * The units that advance through an opening, if any can: the wanted ones in order, then the weakest up to its
 * minimum.
 */
function partyOf(s: Situation, { able, to, least }: AdvanceOpening, wanted: readonly Unit[]): Party[] {
  const weakest = weakestFirst(s, able);
  let units: Unit[] = [];
  for (const unit of [...wanted.filter((each) => able.includes(each)), ...weakest]) {
    if (units.length >= least && !wanted.includes(unit)) break;
    const grown = filledUp(s, units, [unit]);
    if (grown.length > units.length && filledUp(s, grown, weakest).length >= least) units = grown;
  }
  return units.length >= least ? [{ units: ascending(units), to }] : [];
}

/** An advance or a counter-advance. A legal party is always selected, so choosing a facing is enough. */
export function advance(context: DecisionContext, step: Step): Offer {
  const { view, selection, text } = context;
  const openings = advanceOpenings(view, step);
  const largest = (among: readonly AdvanceOpening[]): Party | undefined =>
    lowest(
      among.flatMap((opening) => partyOf(view, opening, opening.able)),
      (party) => -party.units.length,
    ).at(0);
  /** These very units, if they may advance into the hex. */
  const exactly = (units: readonly Unit[], to: Hex | null): Party | undefined =>
    openings
      .flatMap((opening) => (opening.to === to ? partyOf(view, opening, units) : []))
      .find((party) => sameList(party.units, units));
  const { units, to } = exactly(selection.units, selection.to) ?? largest(openings)!;
  const facings = advanceFacings(view, step, units);
  const unfaced: UnfacedMove = { to, facings, facing: (facing) => ({ type: 'advance', units, to, facing }) };
  /** The party that adds or removes this unit, and otherwise changes least. */
  const flipped = (unit: Unit): Party | undefined => {
    const without = (list: readonly Unit[]): Unit[] => list.filter((other) => other !== unit);
    const parties = units.includes(unit)
      ? openings.flatMap((opening) => partyOf(view, { ...opening, able: without(opening.able) }, units))
      : openings
          .flatMap((opening) => (opening.able.includes(unit) ? partyOf(view, opening, [unit, ...units]) : []))
          .filter((party) => party.units.includes(unit));
    const changes = (party: Party): number =>
      Number(party.to !== to) +
      party.units.length -
      2 * party.units.filter((each) => units.includes(each)).length;
    return lowest(parties, changes).at(0);
  };
  const toggles = new Map(openings.flatMap(({ able }) => able).map((unit) => [unit, flipped(unit)]));
  const ready = ascending([...toggles.keys()].filter((unit) => units.includes(unit) || toggles.get(unit)));
  const toggle = (unit: Unit): Response => select(toggles.get(unit) ?? { units, to });
  const hexes = [...new Set(openings.map((opening) => opening.to))];
  const hasChoice = hexes.length > 1 || ready.some((unit) => toggles.get(unit));

  return {
    hint: text.t(hasChoice ? 'app.advance.choose' : 'app.advance.face'),
    ready,
    selected: units,
    highlights: hexes.map((hex) => ({
      hex,
      kind: hex === to ? 'chosen' : 'destination',
    })),
    arrows: [{ kind: 'move', hexes: [view.position.hex[units[0]], to] }],
    compass: compassFor(context, unfaced),
    counters: ready.map((unit) => ({ unit, pressed: units.includes(unit), response: toggle(unit) })),
    choices: [
      {
        id: 'advance',
        label: text.t('app.advance.into', { hex: view.battle.grid.name(to) }),
        response: act(withSuggestedFacing(context, unfaced)),
      },
    ],
    pass: refused(context, PASS) ? undefined : text.t('app.advance.stay'),
    pick: (hex, hit) => {
      if (hex === to) return act(withSuggestedFacing(context, unfaced));
      const unit = unitAt(context, ready, hex, hit);
      if (unit !== undefined) return toggle(unit);
      const party = exactly(units, hex) ?? largest(openings.filter((opening) => opening.to === hex));
      return party
        ? select(party)
        : refused(context, { type: 'advance', units, to: hex, facing: facings[0] });
    },
  };
}
