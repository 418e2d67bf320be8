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
import { FaultLocator } from './locator.ts';

interface Detail {
  readonly severity?: Severity;
  readonly hexes?: readonly string[];
  /** What was written and what might have been meant. */
  readonly among?: readonly [word: string, candidates: Iterable<string>];
  /** The other place of what appears twice. */
  readonly also?: Path;
}

/** The faults whose `id`, `first` and `second` are formations. In all others they are counters. */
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

/**
 * Collects the faults of one battle. It remembers which values are malformed and were replaced by stand-ins, so that
 * one bad value gives one fault and no cascade of them.
 */
export class Findings {
  private readonly blocking: Fault[] = [];
  private readonly warnings: Fault[] = [];
  private readonly unlisted: Record<Severity, number> = { unreadable: 0, spoils: 0, warning: 0 };
  private readonly malformed = new Set<string>();
  private readonly holdsMalformed = new Set<string>();
  private readonly candidates = new Map<Iterable<string>, Candidates>();
  private readonly locator: FaultLocator;
  private readonly armies: NamedArmies | undefined;
  private readonly isKnown?: (path: Path) => boolean;

  constructor(input: unknown, isKnown?: (path: Path) => boolean) {
    this.locator = new FaultLocator(input);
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

  /** Past the limit of faults, the checks stop early. */
  get hasTooManyFaults(): boolean {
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

  /** Records a malformed value, which the later checks will see as a stand-in. */
  reject(path: Path, code: FaultCode, values: Fault['values'] = {}, detail: Detail = {}): void {
    this.list(path, code, values, detail);
    this.malformed.add(path.join('\n'));
    for (let depth = 0; depth <= path.length; depth++)
      this.holdsMalformed.add(path.slice(0, depth).join('\n'));
  }

  /** Records an unknown field, which is dropped. Unlike `reject`, it leaves the object that holds it sound. */
  rejectField(path: Path, code: FaultCode, values: Fault['values'], detail: Detail): void {
    this.list(path, code, values, detail);
    this.malformed.add(path.join('\n'));
  }

  /** Records a fault, unless the value is malformed and so has a fault already. */
  report(path: Path, code: FaultCode, values: Fault['values'] = {}, detail: Detail = {}): void {
    if (this.isSound(...path)) this.list(path, code, values, detail);
  }

  /** Records a fault whether or not the value is sound, and marks nothing as malformed. */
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
        where: this.locator.of(path),
        ...(labels && { labels }),
        ...(this.armies && { armies: this.armies }),
        ...(suggestion && { suggestion }),
        ...(hexes && { hexes }),
        ...(also && { also: { path: also, where: this.locator.of(also) } }),
      }),
    );
  }

  private labelsOf(code: FaultCode, values: Fault['values']): Fault['labels'] {
    const list = OF_FORMATIONS.includes(code) ? 'formations' : 'counters';
    const keys = ['id', 'first', 'second'].filter((key) => typeof values[key] === 'string');
    if (keys.length === 0) return undefined;
    return Object.fromEntries(keys.map((key) => [key, this.locator.labelOf(list, values[key] as string)]));
  }

  private suggest(word: string, among: Iterable<string>): string | undefined {
    if (!this.candidates.has(among)) this.candidates.set(among, new Candidates(among));
    return this.candidates.get(among)!.nearest(word);
  }
}
