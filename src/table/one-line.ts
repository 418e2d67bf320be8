import * as z from 'zod';

/** Control characters, lone surrogates, and bidirectional overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes typed or pasted text fit for a name or a line of chat. */
export function asOneLine(text: string): string {
  return text.replace(UNPRINTABLE, ' ').trim();
}

export function lineSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .refine((text) => text === asOneLine(text));
}
