import type * as z from 'zod';
import type { Refusal } from '../rules/index.ts';
import type { ServerFault, Refused } from '../table/index.ts';

const MAX_DETAIL_LENGTH = 80;

/** A refused request. Only `refused` is sent to the client. */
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

/** Parses input, or throws a `malformed` rejection that names the first bad field. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw malformed(issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path);
}

/** The rejection to send for any error. The error's message is only logged, since it may quote a secret. */
export function rejectionOf(error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  const code = String((error as { code?: unknown } | null)?.code);
  if (/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(code))
    return new Rejection('storage', '', { cause: error });
  return new Rejection(code.startsWith('SQLITE_CORRUPT') ? 'damaged' : 'internal', '', { cause: error });
}

/** Runs a reader of stored data. Any error but a disk failure is reported as a damaged game. */
export function stored<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const rejection = rejectionOf(error);
    throw rejection.refused.fault === 'internal' ? new Rejection('damaged', '', { cause: error }) : rejection;
  }
}
