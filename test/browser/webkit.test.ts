import { webkit } from './engines/webkit.ts';
import { engineSuite } from './engines/suite.ts';
import { TRIALS } from './engines/trials.ts';

engineSuite(webkit, TRIALS);
