import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const BROWSER_TESTS = 'test/browser/**/*.test.ts';
/** These count loops, or watch which modules load, so nothing may have run before them. */
const ISOLATED_TESTS = 'test/{battle/cost,cli/workbooks}.test.ts';
/** The rule tests that choose their options themselves. */
const OWN_EDITION_TESTS =
  'test/rules/{options,duty,open-flank,forced-march,profiles,imagined-attack,limits,playout,well-formed,worked-examples}.test.ts';
/** The tests that spend their time in the engine and the computer player. */
const PLAYING_TESTS = 'test/{ai,fuzz,lab,library,promises,review,web}/**/*.test.ts';

/** The folder of a build of these very sources, which CI has just made. With it, no test builds again. */
const { QUATRE_BRAS_BUILT } = process.env;

/** Vitest makes a call of every use of an import, which slows the engine. Node loads the built modules as they are. */
function builtEngine(dist: string): Plugin {
  return {
    name: 'built-engine',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!importer || !/^\..*\.ts$/.test(source)) return null;
      const path = relative('.', resolve(importer, '..', source));
      return /^src[\\/](?!web[\\/])/.test(path) ? resolve(dist, path.replace(/\.ts$/, '.js')) : null;
    },
  };
}

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core idle, which on two cores doubles the wait.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // The engine keeps no module-level state, so files can share its modules and load them once.
    isolate: false,
    // A project is set up only if one of its tests will run, so the others never wait for a build.
    projects: [
      {
        extends: true,
        test: { name: 'browser', include: [BROWSER_TESTS], globalSetup: 'test/browser/support/build.ts' },
      },
      {
        extends: true,
        plugins: QUATRE_BRAS_BUILT ? [builtEngine(QUATRE_BRAS_BUILT)] : [],
        test: {
          name: 'engine',
          include: [PLAYING_TESTS],
          server: { deps: { external: QUATRE_BRAS_BUILT ? [/\/dist\/src\//] : [] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: [BROWSER_TESTS, ISOLATED_TESTS, PLAYING_TESTS],
        },
      },
      {
        extends: true,
        test: {
          name: 'second edition',
          include: ['test/rules/*.test.ts'],
          exclude: [OWN_EDITION_TESTS],
          env: { QUATRE_BRAS_EDITION: 'second' },
          setupFiles: 'test/support/second-edition.ts',
        },
      },
      { extends: true, test: { name: 'isolated', include: [ISOLATED_TESTS], isolate: true } },
    ],
  },
});
