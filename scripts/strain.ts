// Times the slowest steps in battles at the stated limits.
//
//   npm run strain -- [--seconds 30] [--player recruit] [--units 500] [--battle NAME]
//
// It plays the standard battle, then those of test/support/extremes.ts, with --units on each side: whole armies in one
// hex, ranks across a 99×99 map, 300 formations, one long queue to enter. All pass `battle check`. Each is played for
// --seconds of processor time, in a process with a 512 MB heap, and fails if it outlasts ten times that. Of each job it
// keeps the slowest call, in processor time: playing an action (referee), listing the first 100 options, working out a
// prompt (screen) or a click, a decision of --player with no clock (computer), and reopening the game.

import { spawnSync } from 'node:child_process';
import { Brawler, PLAYER_NAMES, PLAYERS } from '../src/ai/index.ts';
import { standardBattle, type Battle } from '../src/battle/index.ts';
import {
  deciders,
  decisionOf,
  firstOf,
  isSpecial,
  legalActions,
  orderOptions,
  Random,
  seedFrom,
  type Action,
  type View,
} from '../src/rules/index.ts';
import { Table } from '../src/table/index.ts';
import { createText } from '../src/text/index.ts';
import { NOTHING } from '../src/web/play/decisions/offer.ts';
import { offerOf } from '../src/web/play/decisions/offer-of.ts';
import { EXTREMES } from '../test/support/extremes.ts';
import { aboveZero, oneOf, readFlags, wholeNumber } from './flags.ts';

const HEAP_MEGABYTES = 512;
const OPTIONS_LISTED = 100;
const BATTLES = ['standard', ...Object.keys(EXTREMES)];

const { values } = readFlags({
  battle: { type: 'string' },
  units: { type: 'string', default: '500' },
  seconds: { type: 'string', default: '30' },
  player: { type: 'string', default: 'recruit' },
});
const seconds = aboveZero('seconds', values.seconds);
const units = wholeNumber('units', values.units, 1);
const player = oneOf('player', values.player, PLAYER_NAMES);

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The brawler's choice, but with every special marker in play and few prompts of each kind in a row. */
function choose(brawler: Brawler, view: View, table: Table): Action {
  const side = view.side!;
  const action = brawler.decide(view, side);
  if (action.type === 'orders') return { ...action, specials: orderOptions(view, side).specials };
  const recent = table.record.entries.slice(-8);
  const isLong = recent.length === 8 && recent.every((entry) => entry.action.type === action.type);
  return isLong ? firstOf(legalActions(view, side), 1)[0] : action;
}

function strain(name: string, battle: Battle): void {
  const worst = new Map<string, { ms: number; at: string }>();
  const timed = <T>(job: string, at: string, work: () => T): T => {
    const start = processorMs();
    const result = work();
    const ms = processorMs() - start;
    if (ms > (worst.get(job)?.ms ?? 0)) worst.set(job, { ms, at });
    return result;
  };
  const text = createText('en');
  const brawler = new Brawler(Random.from(name));
  const computer = PLAYERS[player](Random.from(name));
  const table = Table.start(battle, battle.scenarios[0], seedFrom(name));
  const clicked = new Set<string>();
  const deadline = processorMs() + seconds * 1000;
  while (processorMs() < deadline) {
    const [side] = deciders(table.record.game);
    if (side === undefined) break;
    const view = table.view(side);
    const special = view.play.activation && isSpecial(view) && battle.markers[view.play.activation.marker].id;
    const at = [special, decisionOf(view)!.kind].filter(Boolean).join(' ');
    timed('options', at, () => firstOf(legalActions(view, side), OPTIONS_LISTED));
    const context = { side, view, shown: table.view(null), selection: NOTHING, text };
    const offer = timed('screen', at, () => offerOf(context));
    const [lit] = offer.highlights ?? [];
    const [unit] = offer.ready ?? [];
    const clicks = [lit && offer.pick?.(lit.hex, null), unit !== undefined && offer.take?.(unit)];
    for (const click of [...clicks, offer.choices?.[0]?.response]) {
      if (!click || click.kind !== 'select') continue;
      const kind = `${at} ${click.selection.mode} ${view.play.played.length}`;
      if (clicked.has(kind)) continue;
      clicked.add(kind);
      const pointed = view.scenario.objectives[0].hex;
      timed('click', at, () => offerOf({ ...context, selection: click.selection }).preview?.(pointed));
    }
    timed('computer', at, () => computer.decide(view, side));
    const action = choose(brawler, view, table);
    if (timed('referee', at, () => table.act(side, action))) throw new Error(`Refused at ${at}`);
  }
  timed('reopening', '', () => Table.resume(table.record));
  const figures = [...worst].map(([job, { ms, at }]) => `${job} ${Math.round(ms)} ms${at && ` (${at})`}`);
  const { entries, game } = table.record;
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `${name}: ${entries.length} actions, to turn ${game.position.turn}; ${megabytes} MB; ${figures.join(', ')}`,
  );
}

if (values.battle) {
  const name = oneOf('battle', values.battle, BATTLES);
  strain(name, EXTREMES[name]?.(units) ?? standardBattle());
} else {
  for (const battle of BATTLES) {
    const flags = [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`];
    const { status, signal } = spawnSync(
      process.execPath,
      [...flags, ...process.argv.slice(1), '--battle', battle],
      {
        stdio: 'inherit',
        timeout: 10 * seconds * 1000,
      },
    );
    if (status === 0) continue;
    console.log(`${battle}: failed (${signal ?? status})`);
    process.exitCode = 1;
  }
}
