import {
  faultOf,
  MOST_FAULTS,
  MOST_WARNINGS,
  valueAt,
  type Fault,
  type FaultCode,
  type Path,
  type Severity,
} from '../faults.ts';
import { armySchema } from '../schema/armies.ts';
import type { NamedArmies } from '../sides.ts';
import { Candidates } from '../spelling.ts';
import { Whereabouts } from './whereabouts.ts';

interface Detail {
  readonly severity?: Severity;
  readonly hexes?: readonly string[];
  /** What was written and what might have been meant. */
  readonly among?: readonly [word: string, candidates: Iterable<string>];
  /** The other place of what appears twice. */
  readonly also?: Path;
}

/** The ids in these are of formations, and in any other of counters. */
const OF_FORMATIONS: readonly FaultCode[] = [
  'noMarkers',
  'unusedFormation',
  'beforeMarkers',
  'badEntryOrder',
];

function armiesNamedIn(input: unknown): NamedArmies | undefined {
  const [french, allied] = ['french', 'allied'].map((side) => ({
    name: armySchema.shape.name.safeParse(valueAt(input, ['sides', side, 'name'])).data,
  }));
  return french.name || allied.name ? { french, allied } : undefined;
}

/** The faults found in one battle, and which of its values are too malformed to reason from. */
export class Findings {
  private readonly blocking: Fault[] = [];
  private readonly warnings: Fault[] = [];
  private readonly unlisted: Record<Severity, number> = { unreadable: 0, spoils: 0, warning: 0 };
  private readonly malformed = new Set<string>();
  private readonly holdsMalformed = new Set<string>();
  private readonly candidates = new Map<Iterable<string>, Candidates>();
  private readonly whereabouts: Whereabouts;
  private readonly armies: NamedArmies | undefined;
  private readonly isKnown?: (path: Path) => boolean;

  constructor(input: unknown, isKnown?: (path: Path) => boolean) {
    this.whereabouts = new Whereabouts(input);
    this.armies = armiesNamedIn(input);
    this.isKnown = isKnown;
  }

  /** The warnings last. */
  get faults(): Fault[] {
    const { unreadable, spoils, warning } = this.unlisted;
    const more = (count: number, severity: Severity): Fault[] =>
      count > 0 ? [faultOf('more', { count }, { severity })] : [];
    return [
      ...this.blocking,
      ...more(unreadable + spoils, unreadable > 0 ? 'unreadable' : 'spoils'),
      ...this.warnings,
      ...more(warning, 'warning'),
    ];
  }

  /** So much is malformed that reading on would only take time. */
  get isSwamped(): boolean {
    return this.unlisted.unreadable > MOST_FAULTS;
  }

  get isWellFormed(): boolean {
    return this.malformed.size === 0;
  }

  /** Whether the value here, with all that it holds, was read as written. */
  isSound(...path: Path): boolean {
    if (this.isWellFormed) return true;
    return !this.holdsMalformed.has(path.join('\n')) && !this.isLost(...path);
  }

  /** Whether the value here is a stand-in, or part of one. */
  isLost(...path: Path): boolean {
    return this.malformed.has('') || path.some((_, i) => this.malformed.has(path.slice(0, i + 1).join('\n')));
  }

  /** Notes a value for which the later checks will see a stand-in. */
  reject(path: Path, code: FaultCode, values: Fault['values'] = {}, detail: Detail = {}): void {
    this.list(path, code, values, detail);
    this.malformed.add(path.join('\n'));
    for (let depth = 0; depth <= path.length; depth++)
      this.holdsMalformed.add(path.slice(0, depth).join('\n'));
  }

  /** Notes a field that the data will be without, which casts no doubt on the others. */
  stray(path: Path, code: FaultCode, values: Fault['values'], detail: Detail): void {
    this.list(path, code, values, detail);
    this.malformed.add(path.join('\n'));
  }

  /** Notes a fault, unless it may only come of a stand-in. */
  report(path: Path, code: FaultCode, values: Fault['values'] = {}, detail: Detail = {}): void {
    if (this.isSound(...path)) this.list(path, code, values, detail);
  }

  /** Notes a fault that taints nothing and that nothing hides. */
  list(path: Path, code: FaultCode, values: Fault['values'], detail: Detail = {}): void {
    const { severity = 'unreadable', hexes, among, also } = detail;
    const [listed, most] =
      severity === 'warning' ? [this.warnings, MOST_WARNINGS] : [this.blocking, MOST_FAULTS];
    if (listed.length === most) return void this.unlisted[severity]++;
    if (this.isKnown?.(path)) return;
    const suggestion = among && this.suggest(...among);
    const labels = this.labelsOf(code, values);
    listed.push(
      faultOf(code, values, {
        severity,
        path,
        where: this.whereabouts.of(path),
        ...(labels && { labels }),
        ...(this.armies && { armies: this.armies }),
        ...(suggestion && { suggestion }),
        ...(hexes && { hexes }),
        ...(also && { also: { path: also, where: this.whereabouts.of(also) } }),
      }),
    );
  }

  private labelsOf(code: FaultCode, values: Fault['values']): Fault['labels'] {
    const list = OF_FORMATIONS.includes(code) ? 'formations' : 'counters';
    const keys = ['id', 'first', 'second'].filter((key) => typeof values[key] === 'string');
    if (keys.length === 0) return undefined;
    return Object.fromEntries(
      keys.map((key) => [key, this.whereabouts.labelOf(list, values[key] as string)]),
    );
  }

  private suggest(word: string, among: Iterable<string>): string | undefined {
    if (!this.candidates.has(among)) this.candidates.set(among, new Candidates(among));
    return this.candidates.get(among)!.nearest(word);
  }
}
