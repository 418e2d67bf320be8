import * as z from 'zod';

/** 128 bits: a seat's token, an invitation, or a game's id, which lets anyone watch. */
export const keySchema = z.string().regex(/^[0-9a-f]{32}$/);
