// Finds what is wrong with where units stand, by comparing the position with the one that the better move gives.
import type { ForeseenAttack } from '../ai/evaluation/attacks.ts';
import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { best } from '../ai/judgement/best.ts';
import { lossAt, swingOf } from '../ai/judgement/worth.ts';
import { AttackFinder } from '../ai/warnings/attack-finder.ts';
import { imaginedActivation, nextActivations } from '../ai/warnings/enemy-turn.ts';
import { threatsTo, type Threat } from '../ai/warnings/threat.ts';
import { enemyOf, type Hex, type Side, type Unit } from '../battle/index.ts';
import {
  chanceToWin,
  destinations,
  ELIMINATED,
  isHeldBy,
  mayRally,
  movers,
  routeTo,
  shockOdds,
  unroutedUnits,
  unitsAttacked,
  unitsIn,
  type Attack,
  type Game,
  type Situation,
} from '../rules/index.ts';
import type { MistakeReason } from './reason.ts';
import { foesBehind } from './worth.ts';

/** A reason, and roughly what it counts for in points. Only the weightiest is given. */
interface Weighed {
  readonly reason: MistakeReason;
  readonly weight: number;
}

/** A position with what the evaluation read of it. */
interface Reading {
  readonly game: Game;
  readonly risks: Float64Array;
  readonly attacks: readonly ForeseenAttack[];
}

const LEAST_WEIGHT = 0.04;
/** For how many of the units that seem worse off the enemy's attacks are checked with the engine. */
const MOST_VERIFIED = 3;
/** By stake: the share of a stack that a defeat takes. */
const SHARES = { guns: 1, trapped: 1, hemmed: 0.5, usual: 0.25 };

export function chanceOf(s: Situation, attack: Attack, forming?: Hex): number {
  return chanceToWin(shockOdds(s, attack, forming));
}

function read(evaluation: Evaluation, game: Game, side: Side, mayAttack: boolean): Reading {
  evaluation.margin(game, side, mayAttack ? 'toAttack' : 'toRally');
  return { game, risks: evaluation.analysis.risk.slice(), attacks: evaluation.attacks };
}

function kindOf({ stake, charge, aspect }: Threat): MistakeReason['kind'] {
  if (stake !== 'usual') return stake;
  return charge && aspect !== 'rear' && aspect !== 'frontAndRear' ? 'charge' : aspect;
}

function exposures(played: Reading, better: Reading, side: Side): Weighed[] {
  const rise = (unit: Unit): number => played.risks[unit] - better.risks[unit];
  const [attackFinder, other] = [played, better].map(({ game }) => new AttackFinder(game));
  const harmOf = (threat?: Threat): number =>
    threat ? threat.wins * SHARES[threat.stake] + threat.odds.chances.breakthrough / 4 : 0;
  return unroutedUnits(played.game, side)
    .filter((unit) => rise(unit) > 0 && better.game.position.hex[unit] >= 0)
    .sort((a, b) => rise(b) - rise(a))
    .slice(0, MOST_VERIFIED)
    .flatMap((unit) => {
      const hex = played.game.position.hex[unit];
      const threat = best(threatsTo(played.game, hex, attackFinder), harmOf);
      if (!threat) return [];
      const others = threatsTo(better.game, better.game.position.hex[unit], other);
      const instead = Math.max(0, ...others.map(({ wins }) => wins));
      const { wins: chance, units: foes, ways } = threat;
      const units = unitsIn(played.game.position, hex);
      return {
        reason: {
          kind: kindOf(threat),
          units,
          hex,
          foes,
          ways,
          chance,
          ...(instead < chance && { instead }),
        },
        weight: (harmOf(threat) - harmOf(best(others, harmOf))) * lossAt(played.game, unit, ELIMINATED) * 0.6,
      };
    });
}

/** An enemy who could walk into a hex at his next activation, and his way. */
function intruderOf(s: Situation, side: Side, hex: Hex): Pick<MistakeReason, 'foes' | 'ways'> | undefined {
  for (const [formation, when] of nextActivations(s).entries()) {
    const game =
      when && s.battle.formations[formation].side === enemyOf(side) && imaginedActivation(s, formation, when);
    const unit = game ? movers(game).find((each) => destinations(game, [each]).includes(hex)) : undefined;
    if (!game || unit === undefined) continue;
    const way = [game.position.hex[unit], ...routeTo(game, unit, hex)!.path];
    return { foes: [unit], ways: [way.filter((each) => each >= 0)] };
  }
  return undefined;
}

function objectives({ game: played }: Reading, { game: better }: Reading, side: Side): Weighed[] {
  return played.scenario.objectives.flatMap(({ hex, points }, row): Weighed[] => {
    if (!isHeldBy(better.position, hex, side) || isHeldBy(played.position, hex, side)) return [];
    const weight = Math.max(swingOf(played, hex), (points[0] + points[1]) / 4);
    if (played.position.control[row] !== side)
      return better.position.control[row] === side
        ? [{ reason: { kind: 'objectiveMissed', hex }, weight }]
        : [];
    const intruder = intruderOf(played, side, hex);
    return intruder
      ? [{ reason: { kind: 'objectiveOpen', hex, ...intruder }, weight }]
      : [{ reason: { kind: 'objectiveLeft', hex }, weight: weight / 4 }];
  });
}

function attacks(played: Reading, better: Reading): Weighed[] {
  const gainOf = (all: readonly ForeseenAttack[], target: Hex): number =>
    all.find(({ attack }) => attack.target === target)?.gain ?? 0;
  const told = ({ game }: Reading, { attack }: ForeseenAttack): Omit<MistakeReason, 'kind'> => ({
    units: attack.attackers,
    foes: unitsAttacked(game, attack),
    hex: attack.target,
    chance: chanceOf(game, attack),
  });
  const missed = better.attacks.map((each): Weighed => ({
    reason: { kind: 'attackMissed', ...told(better, each) },
    weight: 1.5 * (each.gain - Math.max(0, gainOf(played.attacks, each.attack.target))),
  }));
  // An attack that does not pay is foreseen only if the move has made it compulsory.
  const owed = played.attacks
    .filter(({ attack }) => chanceOf(played.game, attack) < 0.5)
    .map((each): Weighed => ({
      reason: { kind: 'badOdds', ...told(played, each) },
      weight: 1.5 * (Math.min(0, gainOf(better.attacks, each.attack.target)) - each.gain),
    }));
  return [...missed, ...owed];
}

function backs(
  { game: played }: Reading,
  { game: better }: Reading,
  side: Side,
  units: readonly Unit[],
): Weighed[] {
  return units.flatMap((unit): Weighed[] => {
    const [hex, other] = [played, better].map(({ position }) => position.hex[unit]);
    const foes =
      hex < 0 || (other >= 0 && foesBehind(better, side, other).length > 0)
        ? []
        : foesBehind(played, side, hex);
    return foes.length > 0 ? [{ reason: { kind: 'back', units: [unit], foes, hex }, weight: 0.15 }] : [];
  });
}

function rallyAndCover(
  { game: played }: Reading,
  { game: better }: Reading,
  units: readonly Unit[],
): Weighed[] {
  const coverOf = ({ battle, position }: Game, unit: Unit): number =>
    -(battle.ground.effects[position.hex[unit]]?.shock ?? NaN);
  return units.flatMap((unit): Weighed[] => {
    if (played.play.activation?.units.includes(unit) && mayRally(better, unit) && !mayRally(played, unit))
      return [{ reason: { kind: 'rally', units: [unit] }, weight: 0.3 }];
    const hex = better.position.hex[unit];
    return coverOf(better, unit) > coverOf(played, unit)
      ? [{ reason: { kind: 'cover', units: [unit], hex }, weight: 0.05 }]
      : [];
  });
}

/** The gravest danger that a won attack leaves its side in, if it was not there before. */
export function whyOverreached(
  evaluation: Evaluation,
  won: Game,
  start: Game,
  side: Side,
): MistakeReason | undefined {
  const [after, before] = [won, start].map((game) => read(evaluation, game, side, false));
  const found = best(exposures(after, before, side), ({ weight }) => weight, LEAST_WEIGHT);
  return found && { ...found.reason, instead: undefined, ifWon: true };
}

/**
 * `units` are those that stand differently in the two games. With `mayAttack`, the side's attacks are still to come.
 */
export function whyPlaced(
  evaluation: Evaluation,
  games: readonly [played: Game, better: Game],
  side: Side,
  units: readonly Unit[],
  mayAttack: boolean,
): MistakeReason {
  const [played, better] = games.map((game) => read(evaluation, game, side, mayAttack));
  const found = [
    ...exposures(played, better, side),
    ...objectives(played, better, side),
    ...attacks(played, better),
    ...backs(played, better, side, units),
    ...rallyAndCover(played, better, units),
  ];
  return best(found, ({ weight }) => weight, LEAST_WEIGHT)?.reason ?? { kind: 'placement', units };
}
