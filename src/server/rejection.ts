import type * as z from 'zod';
import type { Refusal } from '../rules/index.ts';
import type { ServerFault, Refused } from '../table/index.ts';

const MAX_DETAIL_LENGTH = 80;

/** A request turned down. Only `refused` is told to whoever asked. */
export class Rejection extends Error {
  override readonly name = 'Rejection';
  readonly refused: Refused;
  /** In seconds. */
  readonly retryAfter: number | undefined;

  constructor(
    fault: ServerFault,
    detail: string | number = '',
    more: { refusal?: Refusal; cause?: unknown; retryAfter?: number } = {},
  ) {
    super(fault, { cause: more.cause });
    this.retryAfter = more.retryAfter;
    this.refused = {
      fault,
      detail: String(detail).slice(0, MAX_DETAIL_LENGTH),
      ...(more.refusal && { refusal: more.refusal }),
    };
  }
}

export function malformed(path: readonly PropertyKey[]): Rejection {
  return new Rejection('malformed', path.join('.') || 'JSON');
}

/** Input as its schema reads it. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw malformed(issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path);
}

/** What to answer to any error. Its own message stays in the log, since it may quote a secret. */
export function rejectionOf(error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  const code = String((error as { code?: unknown } | null)?.code);
  if (/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(code))
    return new Rejection('storage', '', { cause: error });
  return new Rejection(code.startsWith('SQLITE_CORRUPT') ? 'damaged' : 'internal', '', { cause: error });
}

/** Runs a reader of stored data. Whatever stops it, but the disk itself, means that the game is damaged. */
export function stored<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const rejection = rejectionOf(error);
    throw rejection.refused.fault === 'internal' ? new Rejection('damaged', '', { cause: error }) : rejection;
  }
}
