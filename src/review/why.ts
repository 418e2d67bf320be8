import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { best } from '../ai/judgement/best.ts';
import { answer } from '../ai/scripts/answer.ts';
import { outcomeOf } from '../ai/search/outcomes.ts';
import { stopAtRally } from '../ai/search/playout.ts';
import { GUNS, type Unit } from '../battle/index.ts';
import {
  applyLegal,
  chanceToPass,
  copyGame,
  counterChargeTest,
  declaredAttack,
  decisionOf,
  DIE_FACES,
  followUpAttack,
  isTroops,
  orderOptions,
  reactingHex,
  reservePrice,
  squareTest,
  unitsAttacked,
  unitsIn,
  type Action,
  type ActionOf,
  type Attack,
  type Chance,
  type Game,
} from '../rules/index.ts';
import type { MistakeReason } from './reason.ts';
import { unitsOf, type Suspect } from './suspect.ts';
import { chanceOf, whyOverreached, whyPlaced } from './why-placed.ts';

function attackOf(game: Game, { units, target }: ActionOf<'shock'>): Attack {
  const step = decisionOf(game)!;
  return step.kind === 'breakthrough' || step.kind === 'counterShock'
    ? followUpAttack(game, step, units, target)
    : declaredAttack(game, units, target);
}

/** 8.4: win or lose, an attack may take its units off their hex. */
function postLeft(game: Game, attackers: readonly Unit[]): MistakeReason | undefined {
  const { position, scenario, battle } = game;
  for (const hex of new Set(attackers.map((unit) => position.hex[unit]))) {
    const left = unitsIn(position, hex).filter((unit) => !attackers.includes(unit));
    if (left.some((unit) => isTroops(game, unit))) continue;
    if (scenario.objectives.some((objective) => objective.hex === hex))
      return { kind: 'garrisonAttacks', hex };
    if (left.some((unit) => battle.units[unit].arm === GUNS))
      return { kind: 'escortAttacks', hex, units: left };
  }
  return undefined;
}

function factsOf(
  game: Game,
  action: Action,
): Required<Pick<MistakeReason, 'units' | 'foes' | 'hex' | 'chance'>> | null {
  if (action.type !== 'shock') return null;
  const attack = attackOf(game, action);
  return {
    units: action.units,
    foes: unitsAttacked(game, attack),
    hex: action.target,
    chance: chanceOf(game, attack),
  };
}

/** The game after an attack that wins on the lowest roll that can, with every test passed. */
export function afterWin({ start, side, played }: Suspect): Game {
  const { chance } = factsOf(start, played)!;
  const winning = Math.round(DIE_FACES * (1 - chance));
  const dice: Chance = {
    roll: (purpose) => (purpose === 'attack' ? winning : 0),
    draw: () => 0,
    copy: () => dice,
  };
  return outcomeOf(start, side, played, dice);
}

/** 8.5: the further attack that the better advance would have faced, if it beats any that the played one allowed. */
function followUpMissed({ start, side, played }: Suspect, better: Action): MistakeReason | undefined {
  const [own, other] = [played, better].map((action) => {
    const game = stopAtRally(copyGame(start));
    applyLegal(game, side, action);
    const kind = decisionOf(game)?.kind;
    return kind === 'breakthrough' || kind === 'counterShock' ? factsOf(game, answer(game, side)) : null;
  });
  return other && other.chance > (own?.chance ?? 0) ? { kind: 'attackMissed', ...other } : undefined;
}

function whyAttack(evaluation: Evaluation, suspect: Suspect, better: Action): MistakeReason {
  const { start: game, side, played } = suspect;
  const [made, other] = [played, better].map((action) => factsOf(game, action));
  if (!made) return { kind: 'attackMissed', ...other };
  const isStronger = other !== null && other.chance > made.chance + 0.05;
  if (isStronger && other.hex === made.hex) return { kind: 'weakAttack', ...made, instead: other.chance };
  if (made.chance < 0.45) return { kind: 'badOdds', ...made };
  return (
    postLeft(
      game,
      made.units.filter((unit) => other?.hex !== made.hex || !other.units.includes(unit)),
    ) ??
    whyOverreached(evaluation, afterWin(suspect), game, side) ??
    (isStronger
      ? { kind: 'betterTarget', ...made, instead: other.chance }
      : { kind: 'costlyAttack', ...made })
  );
}

function whyOrders(
  game: Game,
  { side }: Suspect,
  played: ActionOf<'orders'>,
  better: ActionOf<'orders'>,
): MistakeReason {
  const extra = (marker: number): number =>
    played.reserves.filter((each) => each === marker).length -
    better.reserves.filter((each) => each === marker).length;
  const marker = best([...played.reserves, ...better.reserves], (each) => Math.abs(extra(each)), 0);
  if (marker !== undefined) {
    const points = Math.abs(extra(marker)) * reservePrice(game, marker, game.position.turn);
    return { kind: extra(marker) > 0 ? 'reserveDear' : 'reserveKept', marker, points };
  }
  const leader = better.groups.find((unit) => !played.groups.includes(unit))!;
  const { units } = orderOptions(game, side, better.pair).groups.find((group) =>
    group.units.includes(leader),
  )!;
  return { kind: 'unordered', units };
}

function whyReaction(
  game: Game,
  kind: 'square' | 'evade' | 'counterCharge',
  hasReacted: boolean,
): MistakeReason {
  const attack = game.play.attack!;
  const hex = kind === 'counterCharge' ? attack.target : reactingHex(game);
  const facts = {
    hex,
    units: unitsIn(game.position, hex),
    foes: attack.attackers,
    chance: chanceOf(game, attack),
  };
  if (kind === 'evade') return { kind: hasReacted ? 'evaded' : 'stood', ...facts };
  const test = kind === 'square' ? squareTest(game, attack, hex)! : counterChargeTest(game, attack)!;
  if (hasReacted)
    return {
      kind: kind === 'square' ? 'rashSquare' : 'rashCounterCharge',
      ...facts,
      chance: chanceToPass(test),
    };
  return kind === 'square'
    ? { kind: 'noSquare', ...facts, instead: chanceOf(game, attack, hex) }
    : { kind: 'noCounterCharge', ...facts, instead: chanceOf(game, { ...attack, counterCharged: true }) };
}

/** What chiefly speaks against a decision. `outcomes` are the games that it and the better one lead to, before any die. */
export function reasonOf(
  evaluation: Evaluation,
  suspect: Suspect,
  outcomes: readonly [Game, Game],
): MistakeReason {
  const { start, side, played, better } = suspect;
  const { kind } = decisionOf(start)!;
  if (played.type === 'orders' && better?.type === 'orders') return whyOrders(start, suspect, played, better);
  if (better?.type === 'pick') return { kind: 'pick', marker: better.marker };
  if (better?.type === 'fire')
    return { kind: 'shotMissed', foes: unitsIn(start.position, better.target), hex: better.target };
  if (better?.type === 'salvo')
    return { kind: 'shotMissed', foes: better.units, hex: start.position.hex[better.units[0]] };
  if (better && (played.type === 'shock' || better.type === 'shock'))
    return whyAttack(evaluation, suspect, better);
  const isEitherWay = played.type === 'pass' || better?.type === 'pass';
  if (isEitherWay && (kind === 'square' || kind === 'evade' || kind === 'counterCharge'))
    return whyReaction(start, kind, played.type !== 'pass');
  const missed = better?.type === 'advance' ? followUpMissed(suspect, better) : undefined;
  return missed ?? whyPlaced(evaluation, outcomes, side, unitsOf(suspect), kind === 'move');
}
