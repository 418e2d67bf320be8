import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Level } from '../../../ai/index.ts';
import type { Side } from '../../../battle/index.ts';
import { deciders, type Action, type Situation, type View } from '../../../rules/index.ts';
import { levelAt, type Seats } from '../../../table/index.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import { Computer, type WorkerTrouble, type Thinker } from './computer.ts';
import { useComputerSpeed, type ComputerSpeed } from './use-speed.ts';

/** How long each of the computer's actions stays on screen before the next, in milliseconds. */
export const LINGER = { follow: 900, fast: 200, skip: 0 };

const ADVISER: Level = 'veteran';

export interface Opponent {
  /** The level that is to decide next, if the computer is. */
  readonly thinking: Level | null;
  readonly pace: ComputerSpeed;
  readonly setPace: (pace: ComputerSpeed) => void;
  readonly ailment: WorkerTrouble | null;
  readonly advise: (side: Side) => Promise<Action>;
}

function nextToThink(s: Situation, seats: Seats): { side: Side; level: Level } | null {
  const side = deciders(s).find((each) => levelAt(seats, each) !== null);
  return side === undefined ? null : { side, level: levelAt(seats, side)! };
}

/** Plays the computer's seats, calling `onPlayed` when there is something new to show. */
export function useComputer(
  game: SavedGame,
  shown: View,
  onPlayed: () => void,
  thinker?: (computer: Thinker) => Thinker,
): Opponent {
  const { table, seats } = game;
  const [ailment, setAilment] = useState<WorkerTrouble | null>(null);
  const computer = useMemo((): Thinker => {
    const own = new Computer(table, setAilment);
    return thinker?.(own) ?? own;
  }, [game]);
  useEffect(() => () => computer.close(), [computer]);
  const [pace, setPace] = useComputerSpeed(game, thinker !== undefined);
  const paced = useRef(pace);
  paced.current = pace;
  const paused = pace === 'pause';
  const busy = useRef(false);

  /** One action or, when skipping, all up to the next marker. A decision once asked for is always played. */
  const play = async (): Promise<void> => {
    const { played } = table.record.game.play;
    const next = (): ReturnType<typeof nextToThink> => nextToThink(table.record.game, seats);
    for (let seat = next(); seat; seat = next()) {
      const since = performance.now();
      const view = table.view(seat.side);
      const action = await computer.decide(seat.level, view, seat.side, true);
      const linger = paced.current === 'pause' || action.type === 'orders' ? 0 : LINGER[paced.current];
      const { entries } = table.record;
      const gesture = entries.slice(entries.findLastIndex(({ follows }) => !follows));
      const isNews = gesture.some(({ events }) => events.length > 0);
      if (linger > 0 && isNews)
        await new Promise((done) => setTimeout(done, since + linger - performance.now()));
      if (computer.closed) return;
      table.act(seat.side, action, computer.planAt?.(view, seat.side));
      if (paced.current !== 'skip' || table.record.game.play.played !== played) return;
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
    pace,
    setPace,
    ailment,
    advise: (side) => computer.decide(ADVISER, table.view(side), side, false),
  };
}
