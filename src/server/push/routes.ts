import type { Context } from '../context.ts';
import type { Post } from '../routes.ts';

export function addPushRoutes(_post: Post, _context: Context): void {}
