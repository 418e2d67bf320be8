// Blunders that any wargamer would call so, picked by distances and printed odds. Nothing here asks the evaluation.
import { hasChargeOn } from '../../src/ai/judgement/charges.ts';
import { keyPointOf } from '../../src/ai/judgement/key-point.ts';
import { CAVALRY, enemyOf, FACINGS, GUNS, type Hex, type Side, type Unit } from '../../src/battle/index.ts';
import {
  canMove,
  chanceToWin,
  decisionOf,
  declaredAttack,
  destinations,
  hasEnemyWithin,
  inGoodOrder,
  isHeld,
  isHeldBy,
  isInFront,
  isTroops,
  neighboursOf,
  PASS,
  refusalOf,
  shockOdds,
  shockOptions,
  unroutedUnits,
  unitsIn,
  type Action,
  type Game,
  type Situation,
} from '../../src/rules/index.ts';

/** The blunders of one kind that a side could make now. */
type Finder = (game: Game, side: Side) => Action[];

/** The enemy's troops that are fit to attack, within so many hexes; the nearest first. */
function foesWithin(game: Situation, side: Side, hex: Hex, most: number): Unit[] {
  const distance = (unit: Unit): number => game.battle.grid.distance(hex, game.position.hex[unit]);
  return unroutedUnits(game, enemyOf(side))
    .filter((unit) => isTroops(game, unit) && inGoodOrder(game, unit) && distance(unit) <= most)
    .sort((a, b) => distance(a) - distance(b));
}

/** In a movement step: the units on the map that have yet to move. */
function moversIn(game: Game): Unit[] {
  if (decisionOf(game)!.kind !== 'move') return [];
  return game.play.activation!.units.filter((unit) => game.position.hex[unit] >= 0 && canMove(game, unit));
}

/** A move that ends with its back to the nearest enemy. */
function backTurned(game: Game, side: Side, unit: Unit, to: Hex): Action {
  const { grid } = game.battle;
  const foe = game.position.hex[foesWithin(game, side, to, Infinity)[0]];
  const away = (facing: number): number =>
    [facing, (facing + 5) % 6].reduce((sum, direction) => {
      const front = grid.neighbours[to * 6 + direction];
      return sum + (front < 0 ? 0 : grid.distance(front, foe));
    }, 0);
  const [facing] = FACINGS.map((_, each) => each).sort((a, b) => away(b) - away(a));
  return { type: 'move', units: [unit], to, facing };
}

function isOpen(game: Game, hex: Hex): boolean {
  return !game.battle.ground.effects[hex].allRound;
}

export const BLUNDERS = {
  /** Troops in good order that face an enemy next to them, with another near, turn their back on him. */
  back: (game, side) =>
    moversIn(game).flatMap((unit) => {
      const hex = game.position.hex[unit];
      const [near, beside] = [2, 1].map((most) => foesWithin(game, side, hex, most));
      const isPressed =
        near.length > 1 &&
        beside.length > 0 &&
        beside.every((foe) => isInFront(game, hex, game.position.hex[foe]));
      return isTroops(game, unit) && inGoodOrder(game, unit) && isOpen(game, hex) && isPressed
        ? [backTurned(game, side, unit, hex)]
        : [];
    }),
  /** A battery out of contact leaves its escort and drives out alone, to two hexes from cavalry that can charge it there. */
  guns: (game, side) =>
    moversIn(game)
      .filter((unit) => game.battle.units[unit].arm === GUNS && inGoodOrder(game, unit))
      .filter((unit) => unitsIn(game.position, game.position.hex[unit]).some((mate) => isTroops(game, mate)))
      .filter((unit) => foesWithin(game, side, game.position.hex[unit], 1).length === 0)
      .flatMap((unit) =>
        destinations(game, [unit])
          .filter((to) => !isHeld(game.position, to) && isOpen(game, to))
          .filter((to) =>
            foesWithin(game, side, to, 2).some(
              (foe) =>
                game.battle.units[foe].arm === CAVALRY && hasChargeOn(game, foe, game.position.hex[foe], to),
            ),
          )
          .map((to): Action => ({ type: 'move', units: [unit], to, facing: game.position.facing[unit] })),
      ),
  /** The only unit in the chief objective marches off, with the enemy within three hexes. */
  objective: (game, side) => {
    const key = keyPointOf(game);
    const [unit, other] = unitsIn(game.position, key);
    if (other !== undefined || !moversIn(game).includes(unit) || foesWithin(game, side, key, 3).length === 0)
      return [];
    return destinations(game, [unit])
      .filter((to) => game.battle.grid.distance(to, key) > 1)
      .map((to) => ({ type: 'move', units: [unit], to, facing: game.position.facing[unit] }));
  },
  /** An attack that nothing forces, with one chance in ten or none. */
  attack: (game, side) =>
    decisionOf(game)!.kind !== 'combat' || refusalOf(game, side, PASS)
      ? []
      : shockOptions(game).flatMap(({ able, target }) =>
          able.flatMap((unit): Action[] => {
            const chance = chanceToWin(shockOdds(game, declaredAttack(game, [unit], target)));
            return chance < 0.15 ? [{ type: 'shock', units: [unit], target }] : [];
          }),
        ),
  /** A disordered unit, which cannot attack, leaves a safe place for one between two enemies. */
  stray: (game, side) =>
    moversIn(game)
      .filter((unit) => isTroops(game, unit) && !inGoodOrder(game, unit))
      .filter((unit) => foesWithin(game, side, game.position.hex[unit], 1).length === 0)
      .flatMap((unit) =>
        destinations(game, [unit])
          .filter((to) => !isHeld(game.position, to) && foesWithin(game, side, to, 1).length > 1)
          .map((to) => backTurned(game, side, unit, to)),
      ),
} satisfies Record<string, Finder>;

export type Kind = keyof typeof BLUNDERS;
export const KINDS = Object.keys(BLUNDERS) as Kind[];

/** Whether a move is still that blunder at the end of its step. Later moves may mend it, and a turn may face another enemy. */
export function isStillBlunder(s: Situation, side: Side, kind: Kind, action: Action): boolean {
  const { position, battle } = s;
  if (action.type !== 'move') return true;
  if (kind === 'objective') return !isHeld(position, keyPointOf(s));
  const { to } = action;
  const facesEnemy = neighboursOf(battle, to).some(
    (hex) => isHeldBy(position, hex, enemyOf(side)) && isInFront(s, to, hex),
  );
  if (kind === 'back') return position.facing[action.units[0]] === action.facing && !facesEnemy;
  const isFreeToCharge = (foe: Unit): boolean =>
    battle.units[foe].arm === CAVALRY &&
    hasChargeOn(s, foe, position.hex[foe], to) &&
    !hasEnemyWithin(s, position.hex[foe], enemyOf(side), 1);
  return (
    unitsIn(position, to).length === 1 && (kind !== 'guns' || foesWithin(s, side, to, 2).some(isFreeToCharge))
  );
}
