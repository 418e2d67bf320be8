// The parts of the summary that come first: who was lost, what was taken, and each attack.
import { SIDES } from '../../../battle/index.ts';
import { ELIMINATED, hexesOnMap, pointsOf, ROUTED } from '../../../rules/index.ts';
import { describePlace, describeSide, signed } from '../../../text/index.ts';
import { clashesFrom, type Clash } from './clashes.ts';
import { bySide, grouped, logged, morale, only, type Fate, type Item, type Span } from './items.ts';

function fateAt(step: number): Fate {
  return step === ELIMINATED ? 'eliminated' : step === ROUTED ? 'routed' : 'disordered';
}

/** Each unit counts once, as it now stands. */
export function losses(span: Span): Item[] {
  const { then, now, missed } = span;
  const { step } = now.position;
  const worse = [...step.keys()].filter((unit) => step[unit] > then.position.step[unit]);
  const ofFate = (fate: Fate): Item[] =>
    bySide(
      span,
      fate,
      worse.filter((unit) => fateAt(step[unit]) === fate),
    );
  const gone = only(missed, 'commander').filter(({ path }) => path.length === 0);
  return [
    ...ofFate('eliminated'),
    ...ofFate('routed'),
    ...morale(span, true),
    ...gone.map((event) => logged(span, event)),
    ...ofFate('disordered'),
  ];
}

export function objectives(span: Span): Item[] {
  const { text, then, now, missed } = span;
  const taken = grouped(only(missed, 'control'), ({ hex }) => hex).map((changes): Item => {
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

function outcomeOf({ text, now, events }: Span, { opening, shock, isEvaded }: Clash): string[] {
  if (opening.type !== 'attack') return [];
  if (shock) return [text.t(`terms.shockResult.${shock.result}`)];
  const isPending = now.play.attack !== null && opening === only(events, 'attack').at(-1);
  return [text.t(`app.missed.outcome.${isPending ? 'pending' : isEvaded ? 'evaded' : 'calledOff'}`)];
}

/** Each attack, and each shot that told. The other shots share a row. */
export function attacks(span: Span): Item[] {
  const { text, now, events, missed } = span;
  const clashes = clashesFrom(events, events.length - missed.length);
  const isIdle = ({ opening, losses: toll }: Clash): boolean => opening.type === 'fire' && toll.length === 0;
  const told = clashes
    .filter((clash) => !isIdle(clash))
    .map((clash): Item => {
      const { opening, shock } = clash;
      const toll = grouped(clash.losses, ({ unit }) => unit).map(
        (steps) => logged(span, steps.at(-1)!).words,
      );
      const line = logged(span, opening);
      return {
        ...line,
        detail: [...outcomeOf(span, clash), ...toll].join(' · '),
        hexes: opening.type === 'salvo' ? hexesOnMap(now, opening.units) : line.hexes.toReversed(),
        isMinor:
          toll.length === 0 && (shock !== null || now.play.attack === null || clash !== clashes.at(-1)),
      };
    });
  const shots = only(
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
