import { actions } from './actions.ts';
import { app } from './app.ts';
import { battle } from './battle.ts';
import { log } from './log.ts';
import { profile } from './profile.ts';
import { prompts } from './prompts.ts';
import { refusals } from './refusals.ts';
import { saves } from './saves.ts';
import { terms } from './terms.ts';

/** All that the app says. A page is spared the command's texts. */
export const page = { actions, app, battle, log, profile, prompts, refusals, saves, terms };
