import { firefox } from './engines/firefox.ts';
import { engineSuite } from './engines/suite.ts';
import { TRIALS } from './engines/trials.ts';

engineSuite(firefox, TRIALS);
