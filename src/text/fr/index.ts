import { actions } from './actions.ts';
import { app } from './app.ts';
import { battle } from './battle.ts';
import { cli } from './cli.ts';
import { log } from './log.ts';
import { profile } from './profile.ts';
import { prompts } from './prompts.ts';
import { refusals } from './refusals.ts';
import { report } from './report.ts';
import { saves } from './saves.ts';
import { terms } from './terms.ts';

export const fr = { actions, app, battle, cli, log, profile, prompts, refusals, report, saves, terms };
