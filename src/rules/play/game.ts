import { ALLIED, FRENCH, type Battle, type Scenario } from '../../battle/index.ts';
import type { Chance } from '../core/chance.ts';
import type { GameEvent } from '../core/events.ts';
import { copyPosition, startingPosition } from '../core/position.ts';
import { NO_GROUP, UNSHOWN, type Activation, type Game, type Play } from '../core/state.ts';
import { settle } from './settle.ts';

/** A game at its first decision. Its events go to `events`, if that is a list. */
export function newGame(
  battle: Battle,
  scenario: Scenario,
  chance: Chance,
  events: GameEvent[] | null = null,
): Game {
  const ungrouped = battle.units.map(() => NO_GROUP);
  const play: Play = {
    stack: [
      { kind: 'turn', turn: scenario.data.firstTurn },
      { kind: 'deploy', side: ALLIED },
      { kind: 'deploy', side: FRENCH },
    ],
    groups: {
      inFormation: ungrouped,
      inDivision: ungrouped,
      inRange: ungrouped.map(() => false),
      orders: [0, 0],
    },
    status: battle.units.map(() => UNSHOWN),
    sealed: [false, false],
    due: battle.formations.map(() => 0),
    played: [],
    spent: [],
    activation: null,
    attack: null,
  };
  const position = startingPosition(battle, scenario);
  const game: Game = {
    battle,
    scenario,
    position,
    play,
    secrets: [null, null],
    cup: [],
    chance,
    barrier: 0,
    events,
  };
  settle(game);
  return game;
}

// The copies name every field: a spread is several times slower.
function copyActivation({
  marker,
  side,
  units,
  origins,
  marks,
  charges,
  charged,
  entries,
}: Activation): Activation {
  return { marker, side, units, origins, marks: marks.slice(), charges, charged, entries };
}

export function copyPlay({
  stack,
  groups,
  status,
  sealed,
  due,
  played,
  spent,
  activation,
  attack,
}: Play): Play {
  return {
    stack: stack.slice(),
    groups,
    status: status.slice(),
    sealed,
    due,
    played,
    spent,
    activation: activation && copyActivation(activation),
    attack,
  };
}

/** An independent copy that records no events. It rolls as the original would, unless given other chance. */
export function copyGame(game: Game, chance: Chance = game.chance.copy()): Game {
  return {
    battle: game.battle,
    scenario: game.scenario,
    position: copyPosition(game.position),
    play: copyPlay(game.play),
    secrets: [game.secrets[FRENCH], game.secrets[ALLIED]],
    cup: game.cup.slice(),
    chance,
    barrier: game.barrier,
    events: null,
  };
}
