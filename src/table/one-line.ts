import * as z from 'zod';

/** Control characters, half a surrogate pair, and what turns the direction of the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** Typed or pasted text, as a name or a line of chat may be. */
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
