// Describes a saved game for the home screen.
import { SIDE_NAMES, type Battle } from '../../battle/index.ts';
import { wordingIn, type Text } from '../../text/index.ts';
import { describeResult } from '../../text/names.ts';
import { describeTime } from '../kit/dates.ts';
import type { Listing } from '../storage/games/game-store.ts';
import type { Lineage } from '../storage/games/lineage.ts';
import type { ListedSummary } from './resignations.ts';

interface GameWords {
  /** The game's name, or else its scenario's. */
  readonly title: string;
  /** The turn or the result, and the score. */
  readonly progress: string;
  /** The game or file that it was branched, copied or imported from. */
  readonly source: string | undefined;
  readonly facts: string;
}

/** The parent game goes by its present name or, if it is gone, by the name that it had. */
function describeSource(text: Text, source: Lineage, games: readonly Listing[]): string {
  const { t } = text;
  if (source.kind === 'import') return t('app.home.source.import', { file: source.file });
  const { name, savedAt } = games.find(({ id }) => id === source.of.id)?.summary ?? source.of;
  const game = name
    ? t('app.home.named', { name })
    : t('app.home.unnamed', { time: describeTime(text, savedAt, 'long') });
  return t(`app.home.source.${source.kind}`, { game, turn: source.turn });
}

export function describeGame(
  usual: Text,
  standard: Battle,
  summary: ListedSummary,
  games: readonly Listing[],
): GameWords {
  const text = usual.forArmies(summary.armies);
  const { t } = text;
  const { name, battle = standard.data.name, turn, hour, points, finished, result, seats, source } = summary;
  const isStandard = battle === standard.data.name;
  // Release 0.1 kept only the scenario's id.
  const known = isStandard ? standard.scenarios.find(({ id }) => id === summary.scenario) : undefined;
  const scenario = wordingIn(text, summary.scenarioName ?? known?.data.name ?? summary.scenario);
  const computers = SIDE_NAMES.filter((side) => seats[side] !== 'person').map(
    (side) => `${t(`terms.side.${side}`)} — ${t(`app.computer.occupant.${seats[side]}`)}`,
  );
  const ending = result ? describeResult(text, result, summary.resigned) : t('app.home.finished');
  return {
    title: name ?? scenario,
    progress: [
      finished ? ending : t('app.turn', { turn, hour: t('terms.hour', { hour }) }),
      t('app.home.points', { french: points[0], allied: points[1] }),
    ].join(' · '),
    source: source && describeSource(text, source, games),
    facts: [
      isStandard ? [] : battle,
      name ? scenario : [],
      computers.length > 0 ? computers : t('app.home.mode.two'),
      describeTime(text, summary.savedAt, 'long'),
    ]
      .flat()
      .join(' · '),
  };
}
