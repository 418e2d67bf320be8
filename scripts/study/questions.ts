// Each row is what `quatre-bras compare` would give; here the rows share the games of their base.
import { scenarioOf, type Battle } from '../../src/battle/index.ts';
import { Comparison, estimated, measuresOf } from '../../src/lab/index.ts';
import { gamesOf, text, type Plans, type StudiedGame, type StudyOptions, type StudyRows } from './games.ts';
import { changed, NUMBERS } from './numbers.ts';

/** The change in the French lead, and in their share of wins. */
function contrast(base: readonly StudiedGame[], variant: readonly StudiedGame[]): string[] {
  const comparison = new Comparison();
  base.forEach((game, index) =>
    comparison.add(measuresOf(game.summary, game), measuresOf(variant[index].summary, variant[index])),
  );
  return [
    estimated(text, comparison.contrast('margin').difference, { signed: true }),
    estimated(text, comparison.contrast('frenchWins').difference, { signed: true, percent: true, digits: 0 }),
  ];
}

/** A null variant leaves every marker to the player's choice. */
async function* plansAgainst(
  options: StudyOptions,
  battle: Battle,
  base: Plans,
  variants: readonly (Plans | null)[],
): StudyRows {
  const games = (plans: Plans): Promise<StudiedGame[]> => gamesOf(options, battle, options.scenario, plans);
  const before = await games(base);
  for (const plans of variants) {
    const flags = Object.entries(plans ?? {}).map(([id, turns]) => `${id}=${turns.join() || 'never'}`);
    yield [
      flags.join(' ') || 'the player’s choice',
      ...contrast(before, await games(plans ? { ...base, ...plans } : {})),
    ];
  }
}

const never = (ids: readonly string[]): Plans => Object.fromEntries(ids.map((id) => [id, []]));

/** Each reserve committed on its own, then both, against neither. */
export function reserves(options: StudyOptions, battle: Battle): StudyRows {
  const ids = ['lheritier', 'lef-desn'];
  const timings =
    options.scenario === 'QB1'
      ? [[4, 5], [6], [6, 6], [8, 8]]
      : [
          [3, 4],
          [6, 6],
        ];
  const alone = ids.flatMap((id) => timings.map((turns) => ({ [id]: turns })));
  return plansAgainst(options, battle, never(ids), [...alone, null]);
}

/** Each pair on every turn that it may be used, then as the player chooses, against none. */
export function pairs(options: StudyOptions, battle: Battle): StudyRows {
  const { firstTurn } = scenarioOf(battle, options.scenario)!.data;
  const first = { perponcher: firstTurn, picton: 6, alten: 7, brunswick: 8, cooke: 9 };
  const always = Object.entries(first).map(([id, from]) => ({
    [id]: Array.from({ length: 10 - from }, (_, later) => from + later),
  }));
  return plansAgainst(options, battle, never(Object.keys(first)), [...always, null]);
}

/** Doing without each special marker. */
export function specials(options: StudyOptions, battle: Battle): StudyRows {
  const { specialMarkers } = scenarioOf(battle, options.scenario)!.data;
  return plansAgainst(
    options,
    battle,
    {},
    specialMarkers.map(({ marker }) => never([marker])),
  );
}

export async function* numbers(options: StudyOptions, battle: Battle): StudyRows {
  const before = await gamesOf(options, battle, options.scenario);
  for (const name of options.only)
    yield [
      NUMBERS[name][0],
      ...contrast(before, await gamesOf(options, changed(battle, name), options.scenario)),
    ];
}

export async function* scenarios(options: StudyOptions, battle: Battle): StudyRows {
  yield [
    'QB2 less QB1',
    ...contrast(await gamesOf(options, battle, 'QB1'), await gamesOf(options, battle, 'QB2')),
  ];
}
