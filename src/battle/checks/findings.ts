import {
  faultOf,
  MOST_FAULTS,
  MOST_WARNINGS,
  whereOf,
  type Fault,
  type FaultCode,
  type Path,
  type Severity,
} from '../faults.ts';
import { Candidates } from '../spelling.ts';

interface Detail {
  readonly severity?: Severity;
  readonly hexes?: readonly string[];
  /** What was written and what might have been meant. */
  readonly among?: readonly [word: string, candidates: Iterable<string>];
  /** The other place of what appears twice. */
  readonly also?: Path;
}

/** The faults found in one battle, and which of its values are too malformed to reason from. */
export class Findings {
  private readonly blocking: Fault[] = [];
  private readonly warnings: Fault[] = [];
  private readonly unlisted: Record<Severity, number> = { unreadable: 0, spoils: 0, warning: 0 };
  private readonly malformed = new Set<string>();
  private readonly holdsMalformed = new Set<string>();
  private readonly candidates = new Map<Iterable<string>, Candidates>();
  private readonly input: unknown;
  private readonly isKnown?: (path: Path) => boolean;

  constructor(input: unknown, isKnown?: (path: Path) => boolean) {
    this.input = input;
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
    const where = whereOf(this.input, path);
    listed.push(
      faultOf(code, values, {
        severity,
        path,
        where,
        ...(suggestion && { suggestion }),
        ...(hexes && { hexes }),
        ...(also && { also: { path: also, where: whereOf(this.input, also) } }),
      }),
    );
  }

  private suggest(word: string, among: Iterable<string>): string | undefined {
    if (!this.candidates.has(among)) this.candidates.set(among, new Candidates(among));
    return this.candidates.get(among)!.nearest(word);
  }
}
