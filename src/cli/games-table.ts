import { SIDE_NAMES, type SideName } from '../battle/index.ts';
import type { HostedGame } from '../server/host/index.ts';
import { asOneLine } from '../table/index.ts';
import type { Text } from '../text/index.ts';

/**
 * A user's text on one line. Right-to-left text gets a left-to-right mark after it, so that it reorders no
 * column.
 */
export function asSafeLine(text: string): string {
  const line = asOneLine(text).replace(/[\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(line) ? `${line}\u200e` : line;
}

/** In the machine's own time, as `2026-06-16 14:00`. */
function describeTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** The wording of a game's own battle. */
export function textForGame(text: Text, game: HostedGame): Text {
  return text.forArmies(game.state === 'damaged' ? undefined : game.armies);
}

function describeState({ t }: Text, game: HostedGame): string {
  if (game.state === 'resigned') return t(`cli.games.resigned.${game.resigned!}`);
  if (game.state === 'finished') return t(`cli.games.result.${game.result!}`);
  if (game.state !== 'underWay') return t(`cli.games.state.${game.state}`);
  return t(`cli.games.waiting.${game.waitingFor.length === 1 ? game.waitingFor[0] : 'both'}`);
}

/** A table, with a line for each game under its headings. */
export function describeGames(text: Text, games: readonly HostedGame[]): string[] {
  const { t } = text;
  // Where the games' armies differ, no heading can name them all, so each cell names its own.
  const isMixed = games.some((game) => textForGame(text, game) !== text);
  const playerOf = (game: HostedGame, side: SideName): string => {
    const name = asSafeLine(game.names[side] ?? '—');
    if (!isMixed || game.state === 'damaged') return name;
    return `${name} (${asSafeLine(textForGame(text, game).t(`terms.side.${side}`))})`;
  };
  const headings = [
    ...(['id', 'changed', 'scenario', 'turn', 'state'] as const).map((each) =>
      t(`cli.games.heading.${each}`),
    ),
    ...SIDE_NAMES.map((side, index) =>
      isMixed ? t('cli.games.heading.side', { number: index + 1 }) : t(`terms.side.${side}`),
    ),
  ];
  const cellsOf = (game: HostedGame): string[] => [
    game.id,
    ...(game.state === 'damaged'
      ? ['?', '?', '?']
      : [describeTime(game.changedAt), asSafeLine(game.scenario), String(game.turn)]),
    asSafeLine(describeState(textForGame(text, game), game)),
    ...SIDE_NAMES.map((side) => playerOf(game, side)),
  ];
  const rows = [headings, ...games.map(cellsOf)];
  const widths = headings.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
