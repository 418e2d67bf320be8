import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { isOver } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { itemNamed, read, write } from '../../kit/local-storage.ts';
import { seatWithToken } from '../../storage/seats/held-seats.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import './dice.css';
import { breachOf } from './verdict.ts';
import { NOTHING_SEEN, seedsOf, witnessed, witnessSchema, type Witness } from './witness.ts';
import { describeBreach } from './wording.ts';

function witnessIn(item: string): Witness {
  try {
    return witnessSchema.parse(JSON.parse(read(item) ?? ''));
  } catch {
    return NOTHING_SEEN;
  }
}

/** Notes what the server now shows of a game, and gives all that this device has noted of it. */
export function bearWitness({ key, welcome, received }: RemoteGame): Witness {
  const held = seatWithToken(key);
  // By the name that this device already knows, so that a server cannot shed a pledge by renaming the game.
  const item = itemNamed('witness', held?.game ?? (welcome!.seat ? welcome!.game : key));
  const inherited = {
    hashes: { ...held?.laterHashes, 0: held?.seedHash },
    wasInvited: held?.invitation !== undefined,
  };
  const witness = witnessed(
    witnessIn(item),
    received!,
    seedsOf(received!, welcome!.seedHash),
    inherited,
    Date.now(),
  );
  const json = JSON.stringify(witness);
  if (json !== read(item)) write(item, json);
  return witness;
}

/** Takes notes for as long as a game is open. Gives a warning as soon as the server goes back on its word. */
export function useWitness(game: RemoteGame): ComponentChildren {
  const text = useText();
  const [received, { seedHash }] = [game.received!, game.welcome!];
  const breach = useMemo(
    () => breachOf(bearWitness(game), received, seedsOf(received, seedHash)),
    [received.settled, received.restores.at(-1)?.at, game.welcome],
  );
  if (!breach || isOver(received.view)) return null;
  return (
    <p class="alert breach" role="alert">
      {describeBreach(text, received.view.battle, breach)}
    </p>
  );
}
