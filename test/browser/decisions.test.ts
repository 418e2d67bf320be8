import { Mirror } from './support/mirror.ts';
import { moment, MOMENT_NAMES } from './support/moments.ts';
import { browserSuite } from './support/suite.ts';

browserSuite('decisions', {
  'every kind is answered by clicks, from a save made at its prompt': async (visit) => {
    const screen = await visit();
    for (const name of MOMENT_NAMES) {
      const { save, action } = moment(name);
      try {
        const game = await Mirror.importing(screen, save);
        await game.play(action);
        // What was sealed is not on the page, but it is in the export.
        if (action.type === 'orders') await game.agreeExactly();
      } catch (cause) {
        throw new Error(`At "${name}"`, { cause });
      }
    }
  },
});
