import { actions } from './actions.ts';
import { app } from './app.ts';
import { cli } from './cli.ts';
import { log } from './log.ts';
import { prompts } from './prompts.ts';
import { refusals } from './refusals.ts';
import { saves } from './saves.ts';
import { terms } from './terms.ts';

export const en = { actions, app, cli, log, prompts, refusals, saves, terms };
