import { cli } from './cli.ts';
import { page } from './page.ts';
import { report } from './report.ts';

export const en = { ...page, cli, report };
