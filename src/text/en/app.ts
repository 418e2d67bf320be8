import { alerts } from './app/alerts.ts';
import { away } from './app/away.ts';
import { briefing } from './app/briefing.ts';
import { computer } from './app/computer.ts';
import { debrief } from './app/debrief.ts';
import { decisions } from './app/decisions.ts';
import { dice } from './app/dice.ts';
import { editor } from './app/editor.ts';
import { game } from './app/game.ts';
import { home } from './app/home.ts';
import { missed } from './app/missed.ts';
import { offline } from './app/offline.ts';
import { online } from './app/online.ts';
import { reference } from './app/reference.ts';
import { review } from './app/review.ts';
import { rulebook } from './app/rulebook.ts';
import { standingOrders } from './app/standing-orders.ts';
import { subordinates } from './app/subordinates.ts';
import { table } from './app/table.ts';
import { transfer } from './app/transfer.ts';
import { tutorial } from './app/tutorial.ts';
import { warnings } from './app/warnings.ts';

export const app = {
  ...home,
  ...game,
  ...decisions,
  alerts,
  away,
  briefing,
  computer,
  debrief,
  dice,
  editor,
  missed,
  offline,
  online,
  reference,
  review,
  rulebook,
  standingOrders,
  subordinates,
  table,
  transfer,
  tutorial,
  warnings,
};
