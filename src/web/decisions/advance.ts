import type { Unit } from '../../battle/index.ts';
import {
  advanceOptions,
  ascending,
  lowest,
  PASS,
  sameList,
  type AdvanceOption,
  type Decision,
} from '../../rules/index.ts';
import { compassFor, sensibly, type Course } from './facing.ts';
import { act, refused, select, unitAt, type Desk, type Offer, type Response } from './offer.ts';

type Step = Extract<Decision, { kind: 'advance' | 'counterAdvance' }>;

function largest(options: readonly AdvanceOption[]): AdvanceOption | undefined {
  return lowest(options, ({ units }) => -units.length).at(0);
}

/** An advance or a counter-advance. One option is always in hand, so that a facing is all it takes. */
export function advance(desk: Desk, step: Step): Offer {
  const { view, selection, text } = desk;
  const options = advanceOptions(view, step);
  const { units, to, facings } =
    options.find((option) => option.to === selection.to && sameList(option.units, selection.units)) ??
    largest(options)!;
  const course: Course = { to, facings, facing: (facing) => ({ type: 'advance', units, to, facing }) };
  const ready = ascending([...new Set(options.flatMap((option) => option.units))]);
  const takeUp = (option: AdvanceOption | undefined): Response | null =>
    option ? select({ units: option.units, to: option.to }) : null;
  /** The option that takes the unit in or leaves it out, and otherwise changes least. */
  const toggle = (unit: Unit): Response => {
    const flipped = options.filter((option) => option.units.includes(unit) !== units.includes(unit));
    const changes = (option: AdvanceOption): number =>
      Number(option.to !== to) +
      ready.filter((other) => option.units.includes(other) !== units.includes(other)).length;
    return takeUp(lowest(flipped, changes).at(0)) ?? select({ units, to });
  };

  return {
    hint: text.t(options.length > 1 ? 'app.advance.choose' : 'app.advance.face'),
    ready,
    selected: units,
    highlights: [...new Set(options.map((option) => option.to))].map((hex) => ({
      hex,
      kind: hex === to ? 'chosen' : 'destination',
    })),
    arrows: [{ kind: 'move', hexes: [view.position.hex[units[0]], to] }],
    compass: compassFor(desk, course),
    counters: ready.map((unit) => ({ unit, pressed: units.includes(unit), response: toggle(unit) })),
    choices: [
      {
        id: 'advance',
        label: text.t('app.advance.into', { hex: view.battle.grid.name(to) }),
        response: act(sensibly(desk, course)),
      },
    ],
    pass: refused(desk, PASS) ? undefined : text.t('app.advance.stay'),
    focus: [to],
    pick: (hex, hit) => {
      if (hex === to) return act(sensibly(desk, course));
      const unit = unitAt(desk, ready, hex, hit);
      if (unit !== undefined) return toggle(unit);
      const there = options.filter((option) => option.to === hex);
      return (
        takeUp(there.find((option) => sameList(option.units, units)) ?? largest(there)) ??
        refused(desk, { type: 'advance', units, to: hex, facing: facings[0] })
      );
    },
  };
}
