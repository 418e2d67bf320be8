import { computer } from './app/computer.ts';
import { decisions } from './app/decisions.ts';
import { game } from './app/game.ts';
import { home } from './app/home.ts';
import { reference } from './app/reference.ts';

export const app = { ...home, ...game, ...decisions, computer, reference };
