import type { Text } from '../text/index.ts';
import { print } from './output.ts';

const BAR = 20;
/** In milliseconds: between two redraws on a terminal, and between two lines in a log. */
const [REDRAW, LOG] = [200, 10_000];

function clock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [minutes, last] = rest.map((part) => String(part).padStart(2, '0'));
  return hours > 0 ? `${hours}:${minutes}:${last}` : `${rest[0]}:${last}`;
}

/** A bar and the time left, on standard error: redrawn in place on a terminal, and elsewhere a line now and then. */
export class Progress {
  private readonly text: Text;
  private readonly total: number;
  private readonly began = performance.now();
  private readonly timer: NodeJS.Timeout;
  private played = 0;
  private skipped = 0;
  /** The mean time of a game, and when the last one ended. */
  private timing = { each: 0, at: 0 };
  private logged = -1;

  /** `quiet` keeps the bar off a terminal that the games themselves are printed on. */
  constructor(text: Text, total: number, quiet = false) {
    this.text = text;
    this.total = total;
    const { isTTY } = process.stderr;
    this.timer = setInterval(() => (isTTY ? this.redraw() : this.log()), isTTY ? REDRAW : LOG).unref();
    if (isTTY && quiet) clearInterval(this.timer);
  }

  advance(): void {
    const at = performance.now();
    this.timing = { each: (at - this.began) / ++this.played, at };
  }

  /** Counts games that took no time, and so say nothing of the time left. */
  skip(games = 1): void {
    this.skipped += games;
  }

  line(): string {
    const { text, total, timing } = this;
    const done = this.played + this.skipped;
    const full = Math.floor((BAR * done) / total);
    const left = Math.max(0, timing.each * (total - done) - (performance.now() - timing.at));
    return [
      '█'.repeat(full).padEnd(BAR, '░'),
      text.t('cli.run.progress', { done, games: total }),
      ...(this.played > 0 ? [text.t('cli.run.left', { time: clock(left) })] : []),
    ].join('  ');
  }

  /** Clears the bar, and says so if the games `kept` are not all that were asked for. */
  end(kept = this.total): void {
    clearInterval(this.timer);
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    if (kept < this.total)
      print(this.text.t('cli.run.stopped', { done: kept, games: this.total }), process.stderr);
  }

  private redraw(): void {
    // A line that wrapped could not be drawn over.
    process.stderr.write(`\r${this.line().slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  private log(): void {
    if (this.logged !== this.played) process.stderr.write(`${this.line()}\n`);
    this.logged = this.played;
  }
}
