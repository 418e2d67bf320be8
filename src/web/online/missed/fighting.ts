// The parts of the summary that come first: who was lost, what was taken, and each attack.
import { SIDES } from '../../../battle/index.ts';
import { ELIMINATED, hexesOnMap, pointsOf, ROUTED } from '../../../rules/index.ts';
import { describePlace, describeSide, signed } from '../../../text/index.ts';
import { clashesFrom, type Clash } from './clashes.ts';
import {
  unitItemsBySide,
  grouped,
  itemOfEvent,
  moraleItems,
  eventsOfType,
  type Fate,
  type SummaryItem,
  type MissedSpan,
} from './items.ts';

function fateAt(step: number): Fate {
  return step === ELIMINATED ? 'eliminated' : step === ROUTED ? 'routed' : 'disordered';
}

/** The units that are worse off than before, each listed once under its present state. */
export function losses(span: MissedSpan): SummaryItem[] {
  const { then, now, missed } = span;
  const { step } = now.position;
  const worse = [...step.keys()].filter((unit) => step[unit] > then.position.step[unit]);
  const ofFate = (fate: Fate): SummaryItem[] =>
    unitItemsBySide(
      span,
      fate,
      worse.filter((unit) => fateAt(step[unit]) === fate),
    );
  const gone = eventsOfType(missed, 'commander').filter(({ path }) => path.length === 0);
  return [
    ...ofFate('eliminated'),
    ...ofFate('routed'),
    ...moraleItems(span, true),
    ...gone.map((event) => itemOfEvent(span, event)),
    ...ofFate('disordered'),
  ];
}

export function objectives(span: MissedSpan): SummaryItem[] {
  const { text, then, now, missed } = span;
  const taken = grouped(eventsOfType(missed, 'control'), ({ hex }) => hex).map((changes): SummaryItem => {
    const { hex, side } = changes.at(-1)!;
    const place = describePlace(text, now.battle, hex);
    return {
      kind: 'control',
      side,
      words: text.t('log.control', { side: text.armies[side], hex: place }),
      detail: changes.length > 1 ? text.t('app.missed.changedHands', { times: changes.length }) : undefined,
      hexes: [hex],
    };
  });
  const [before, after] = [pointsOf(then), pointsOf(now)];
  if (SIDES.every((side) => before[side] === after[side])) return taken;
  const scores = SIDES.map((side) => {
    const gain = after[side] - before[side];
    return `${describeSide(text, side)} ${after[side]}${gain === 0 ? '' : ` (${signed(gain)})`}`;
  });
  return [...taken, { kind: 'score', side: null, words: scores.join(', '), hexes: [] }];
}

function outcomeOf({ text, now, events }: MissedSpan, { opening, shock, isEvaded }: Clash): string[] {
  if (opening.type !== 'attack') return [];
  if (shock) return [text.t(`terms.shockResult.${shock.result}`)];
  const isPending = now.play.attack !== null && opening === eventsOfType(events, 'attack').at(-1);
  return [text.t(`app.missed.outcome.${isPending ? 'pending' : isEvaded ? 'evaded' : 'calledOff'}`)];
}

/** A row for each attack, and for each shot that caused a loss. The other shots share a row. */
export function attacks(span: MissedSpan): SummaryItem[] {
  const { text, now, events, missed } = span;
  const clashes = clashesFrom(events, events.length - missed.length);
  const isIdle = ({ opening, losses: toll }: Clash): boolean => opening.type === 'fire' && toll.length === 0;
  const told = clashes
    .filter((clash) => !isIdle(clash))
    .map((clash): SummaryItem => {
      const { opening, shock } = clash;
      const toll = grouped(clash.losses, ({ unit }) => unit).map(
        (steps) => itemOfEvent(span, steps.at(-1)!).words,
      );
      const line = itemOfEvent(span, opening);
      return {
        ...line,
        detail: [...outcomeOf(span, clash), ...toll].join(' · '),
        hexes: opening.type === 'salvo' ? hexesOnMap(now, opening.units) : line.hexes.toReversed(),
        isMinor:
          toll.length === 0 && (shock !== null || now.play.attack === null || clash !== clashes.at(-1)),
      };
    });
  const shots = eventsOfType(
    clashes.filter(isIdle).map(({ opening }) => opening),
    'fire',
  );
  if (shots.length === 0) return told;
  const words = text.t('app.missed.idleShots', { count: shots.length });
  return [
    ...told,
    { kind: 'shots', side: null, words, hexes: shots.map(({ target }) => target), isMinor: true },
  ];
}
