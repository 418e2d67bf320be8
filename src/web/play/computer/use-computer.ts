import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Level } from '../../../ai/index.ts';
import type { Side } from '../../../battle/index.ts';
import { deciders, type Action, type Situation, type View } from '../../../rules/index.ts';
import { levelAt, type Seats } from '../../../table/index.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import { Computer, type WorkerTrouble, type AsyncPlayer } from './computer.ts';
import { useComputerSpeed, type ComputerSpeed } from './use-speed.ts';

/** How long each of the computer's actions stays on screen before the next, in milliseconds. */
export const ACTION_DISPLAY_MS = { follow: 900, fast: 200, skip: 0 };

const ADVISER: Level = 'veteran';

/** The computer, as the game screen sees and controls it. */
export interface Opponent {
  /** The level that is to decide next, if the computer is. */
  readonly thinking: Level | null;
  readonly speed: ComputerSpeed;
  readonly setSpeed: (speed: ComputerSpeed) => void;
  readonly trouble: WorkerTrouble | null;
  readonly advise: (side: Side) => Promise<Action>;
}

function nextToThink(s: Situation, seats: Seats): { side: Side; level: Level } | null {
  const side = deciders(s).find((each) => levelAt(seats, each) !== null);
  return side === undefined ? null : { side, level: levelAt(seats, side)! };
}

/**
 * Plays the computer's seats, calling `onPlayed` when there is something new to show. `wrapComputer` is the
 * tutorial's.
 */
export function useComputer(
  game: SavedGame,
  shown: View,
  onPlayed: () => void,
  wrapComputer?: (computer: AsyncPlayer) => AsyncPlayer,
): Opponent {
  const { table, seats } = game;
  const [trouble, setTrouble] = useState<WorkerTrouble | null>(null);
  const computer = useMemo((): AsyncPlayer => {
    const own = new Computer(table, setTrouble);
    return wrapComputer?.(own) ?? own;
  }, [game]);
  useEffect(() => () => computer.close(), [computer]);
  const [speed, setSpeed] = useComputerSpeed(game, wrapComputer !== undefined);
  const latestSpeed = useRef(speed);
  latestSpeed.current = speed;
  const paused = speed === 'pause';
  const busy = useRef(false);

  /** Plays one action or, when skipping, all up to the next marker. A pause does not cancel a decision under way. */
  const play = async (): Promise<void> => {
    const { played } = table.record.game.play;
    const next = (): ReturnType<typeof nextToThink> => nextToThink(table.record.game, seats);
    for (let seat = next(); seat; seat = next()) {
      const since = performance.now();
      const view = table.view(seat.side);
      const action = await computer.decide(seat.level, view, seat.side, true);
      const displayMs =
        latestSpeed.current === 'pause' || action.type === 'orders'
          ? 0
          : ACTION_DISPLAY_MS[latestSpeed.current];
      const { entries } = table.record;
      const gesture = entries.slice(entries.findLastIndex(({ follows }) => !follows));
      const isNews = gesture.some(({ events }) => events.length > 0);
      if (displayMs > 0 && isNews)
        await new Promise((done) => setTimeout(done, since + displayMs - performance.now()));
      if (computer.closed) return;
      table.act(seat.side, action, computer.planAt?.(view, seat.side));
      if (latestSpeed.current !== 'skip' || table.record.game.play.played !== played) return;
    }
  };

  const thinking = nextToThink(shown, seats)?.level ?? null;
  useEffect(() => {
    if (!thinking || paused || busy.current) return;
    busy.current = true;
    void play().then(() => {
      busy.current = false;
      if (!computer.closed) onPlayed();
    });
  }, [shown, paused]);

  return {
    thinking,
    speed,
    setSpeed,
    trouble,
    advise: (side) => computer.decide(ADVISER, table.view(side), side, false),
  };
}
