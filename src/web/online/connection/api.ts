import { SaveError } from '../../../record/index.ts';
import type { Answers, Refused, RequestTo, RouteName } from '../../../table/index.ts';
import { describeSaveError, type Text } from '../../../text/index.ts';
import { describeServerFault } from '../../../text/server-faults.ts';

const PATIENCE_MS = 30_000;
/** After this long the player is told that the server does not answer, though it is still awaited. */
export const SLOW_MS = 3000;

/** Why the server gave no answer: its refusal, or null if it could not be reached. */
export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';
  readonly refused: Refused | null;

  constructor(refused: Refused | null) {
    super(refused?.fault ?? 'unreachable');
    this.refused = refused;
  }
}

/** Throws a `NoAnswer`. */
export async function ask<R extends RouteName>(route: R, body: RequestTo<R>): Promise<Answers[R]> {
  let refused: Partial<Refused> | null = null;
  try {
    const response = await fetch(`api/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return (await response.json()) as Answers[R];
    refused = (await response.json()) as Partial<Refused> | null;
  } catch {
    // A proxy's own error page is no answer either.
  }
  throw new NoAnswer(refused?.fault ? (refused as Refused) : null);
}

export function describeFailure(text: Text, error: unknown): string {
  if (error instanceof SaveError) return describeSaveError(text, error);
  if (!(error instanceof NoAnswer)) return text.t('app.online.unreadable');
  return error.refused ? describeServerFault(text, error.refused) : text.t('app.online.unreachable');
}
