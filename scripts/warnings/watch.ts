// Follows a computer game as the screen would a person's, and notes what became of each warning.
import type { Player } from '../../src/ai/index.ts';
import { dangerAt } from '../../src/ai/warnings/danger.ts';
import { originsIn, oversightsOf } from '../../src/ai/warnings/oversights.ts';
import { WarningsGiven } from '../../src/ai/warnings/warnings-given.ts';
import { FACINGS, type BySide, type Hex, type Side, type Unit } from '../../src/battle/index.ts';
import { deciders, decisionOf, type Action, type GameEvent, type View } from '../../src/rules/index.ts';
import type { Table } from '../../src/table/index.ts';

/**
 * Counts by name. Of the warnings counted under `KIND`, `KIND came` are those where the enemy attacked the units or
 * took the objective, before they moved again and by the end of the next turn; `KIND lost`, those where he won.
 */
export type Counts = Record<string, number>;

/** A warning, or a move that drew none, until its units move again or the enemy has had his chance. */
interface Watch {
  readonly kinds: readonly string[];
  readonly side: Side;
  readonly hex: Hex;
  /** None for an open objective. */
  readonly units: readonly Unit[];
  readonly turn: number;
  came: boolean;
}

export class Watcher {
  readonly counts: Counts = {};
  /** The processor's time for each move's danger and each search for oversights, in milliseconds. */
  readonly times = { danger: [] as number[], oversights: [] as number[] };
  private watches: Watch[] = [];
  private readonly told: BySide<WarningsGiven> = [new WarningsGiven(), new WarningsGiven()];
  private stopped = false;
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }

  play(players: BySide<Player>): void {
    const { table } = this;
    for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
      const [view, own] = [table.view(side), side];
      const action = players[side].decide(view, side, () => table.events(own));
      const from = table.record.entries.length;
      const fresh = this.warn(view, side, action);
      if (table.act(side, action)) throw new Error('An action was refused');
      const events = table.record.entries.slice(from).flatMap((entry) => entry.events);
      // A move ends the watch on its units, but not the one that it starts.
      if (action.type !== 'move') this.watches.push(...fresh.splice(0));
      for (const event of events) this.follow(event);
      this.watches.push(...fresh);
    }
  }

  private count(name: string): void {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  private timed<T>(times: number[], work: () => T): T {
    const start = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    return result;
  }

  private warn(view: View, side: Side, action: Action): Watch[] {
    const watch = (kinds: string[], hex: Hex, units: readonly Unit[]): Watch => {
      for (const kind of kinds) this.count(kind);
      return { kinds, side, hex, units, turn: view.position.turn, came: false };
    };
    if (action.type === 'move') {
      this.count('moves');
      const danger = this.timed(this.times.danger, () => dangerAt(view, { ...action, facings: FACINGS }));
      if (!danger) return [watch(['quiet move'], action.to, action.units)];
      const { aspect, charge, stake } = danger.threat;
      const kinds = [
        aspect !== 'front' && aspect,
        charge && 'charge',
        stake !== 'usual' && stake,
        danger.safer && 'safer facing',
      ];
      return [
        watch(
          ['danger', ...kinds.flatMap((kind) => (kind ? `danger: ${kind}` : []))],
          action.to,
          action.units,
        ),
      ];
    }
    const step = decisionOf(view)!.kind;
    if (step !== 'combat' && !(step === 'move' && action.type === 'pass')) return [];
    const origins = this.table.undoer === side ? originsIn(view, this.table.events(side)) : undefined;
    const found = this.timed(this.times.oversights, () => oversightsOf(view, origins));
    const news = found.filter((oversight) => !this.told[side].has(oversight));
    for (const oversight of news) this.told[side].add(oversight);
    if (news.length > 0 && !this.stopped) this.count('activations stopped');
    this.stopped ||= news.length > 0;
    return news.map((each) =>
      watch(['oversight', `oversight: ${each.kind}`], each.hex, 'units' in each ? each.units : []),
    );
  }

  private follow(event: GameEvent): void {
    const { game } = this.table.record;
    if (event.type === 'marker' && event.activates !== null) {
      this.count('activations');
      this.stopped = false;
      this.told[game.battle.markers[event.activates].side].refresh(game);
    }
    this.watches = this.watches.filter((watch) => {
      const { kinds, side, hex, units } = watch;
      const note = (what: string): void => kinds.forEach((kind) => this.count(`${kind} ${what}`));
      if (event.type === 'turn') return event.turn <= watch.turn + 1;
      if (units.length === 0) {
        if (event.type !== 'moved' || event.path.at(-1) !== hex) return true;
        if (game.battle.units[event.units[0]].side !== side) ['came', 'lost'].forEach(note);
        return false;
      }
      if (event.type === 'attack' && event.defenders.includes(units[0]) && !watch.came) {
        watch.came = true;
        note('came');
      }
      if (event.type === 'shock' && watch.came) {
        if (event.result === 'success' || event.result === 'breakthrough') note('lost');
        return false;
      }
      const moves = (event.type === 'moved' || event.type === 'faced') && event.units.includes(units[0]);
      return !moves;
    });
  }
}
