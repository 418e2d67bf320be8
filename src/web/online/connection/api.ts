import { SaveError } from '../../../record/index.ts';
import type { Answers, Refused, RequestTo, RouteName } from '../../../table/index.ts';
import { describeSaveError, type Text } from '../../../text/index.ts';
import { describeServerFault } from '../../../text/server-faults.ts';

const TIMEOUT_MS = 30_000;
/** After this long the player is told that the server does not answer, though it is still awaited. */
export const SLOW_MS = 3000;

/** A request failed. `refused` is the server's reason, or null if the server could not be reached. */
export class RequestFailure extends Error {
  override readonly name = 'RequestFailure';
  readonly refused: Refused | null;

  constructor(refused: Refused | null) {
    super(refused?.fault ?? 'unreachable');
    this.refused = refused;
  }
}

/** Posts a request to the server. Throws a `RequestFailure`. */
export async function ask<R extends RouteName>(route: R, body: RequestTo<R>): Promise<Answers[R]> {
  let refused: Partial<Refused> | null = null;
  try {
    const response = await fetch(`api/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return (await response.json()) as Answers[R];
    refused = (await response.json()) as Partial<Refused> | null;
  } catch {
    // A proxy's error page, which is not JSON, counts as an unreachable server.
  }
  throw new RequestFailure(refused?.fault ? (refused as Refused) : null);
}

export function describeFailure(text: Text, error: unknown): string {
  if (error instanceof SaveError) return describeSaveError(text, error);
  if (!(error instanceof RequestFailure)) return text.t('app.online.unreadable');
  return error.refused ? describeServerFault(text, error.refused) : text.t('app.online.unreachable');
}
