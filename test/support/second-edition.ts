// Sets up the rule tests' second run. Those that are not of a printed rule may pin a first-edition value.
import { basename } from 'node:path';
import { beforeEach } from 'vitest';

/** The files in which no test depends on an option. */
const WHOLE =
  /^(actions|basics|column-05|commanders|demoralisation|facing|ney|orange|rout|salvo|secrecy|sight|stacking|victory)\./;

beforeEach(({ task, skip }) => {
  skip(!WHOLE.test(basename(task.file.name)) && !task.fullTestName.includes('[P]'), 'first edition only');
});
