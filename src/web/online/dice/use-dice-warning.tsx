import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { isOver } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { storageKeyOf, read, write } from '../../kit/local-storage.ts';
import { seatWithToken } from '../../storage/seats/held-seats.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import './dice.css';
import { NOTHING_SEEN, seedsOf, updatedNotes, diceNotesSchema, type DiceNotes } from './notes.ts';
import { failedCheckOf } from './verdict.ts';
import { describeFailedCheck } from './wording.ts';

function readNotes(item: string): DiceNotes {
  try {
    return diceNotesSchema.parse(JSON.parse(read(item) ?? ''));
  } catch {
    return NOTHING_SEEN;
  }
}

/** Adds what the server now shows of a game to this device's stored notes, and returns them. */
export function updateDiceNotes({ key, welcome, received }: RemoteGame): DiceNotes {
  const held = seatWithToken(key);
  // Keyed by the id that this device already knows, so that a server cannot escape a pledge by changing the game's id.
  const item = storageKeyOf('witness', held?.game ?? (welcome!.seat ? welcome!.game : key));
  const inherited = {
    hashes: { ...held?.laterHashes, 0: held?.seedHash },
    wasInvited: held?.invitation !== undefined,
  };
  const notes = updatedNotes(
    readNotes(item),
    received!,
    seedsOf(received!, welcome!.seedHash),
    inherited,
    Date.now(),
  );
  const json = JSON.stringify(notes);
  if (json !== read(item)) write(item, json);
  return notes;
}

/** Updates the notes while a game is open. Returns a warning as soon as the server shows another hash or history. */
export function useDiceWarning(game: RemoteGame): ComponentChildren {
  const text = useText();
  const [received, { seedHash }] = [game.received!, game.welcome!];
  const failedCheck = useMemo(
    () => failedCheckOf(updateDiceNotes(game), received, seedsOf(received, seedHash)),
    [received.settled, received.restores.at(-1)?.at, game.welcome],
  );
  if (!failedCheck || isOver(received.view)) return null;
  return (
    <p class="alert failed-check" role="alert">
      {describeFailedCheck(text, received.view.battle, failedCheck)}
    </p>
  );
}
