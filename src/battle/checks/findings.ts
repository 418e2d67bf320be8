import {
  faultOf,
  MOST_FAULTS,
  whereOf,
  type Fault,
  type FaultCode,
  type Path,
  type Severity,
} from '../faults.ts';
import { nearest } from '../spelling.ts';

interface Detail {
  readonly severity?: Severity;
  readonly hexes?: readonly string[];
  /** What was written and what might have been meant. */
  readonly among?: readonly [word: string, candidates: Iterable<string>];
}

/** The faults found in one battle, and which of its values are too malformed to reason from. */
export class Findings {
  private readonly found: Fault[] = [];
  private worstUnlisted: Severity | null = null;
  private unlisted = 0;
  private readonly malformed = new Set<string>();
  private readonly holdsMalformed = new Set<string>();
  private readonly input: unknown;
  private readonly isKnown?: (path: Path) => boolean;

  constructor(input: unknown, isKnown?: (path: Path) => boolean) {
    this.input = input;
    this.isKnown = isKnown;
  }

  get faults(): Fault[] {
    if (this.worstUnlisted === null) return this.found;
    return [...this.found, faultOf('more', { count: this.unlisted }, { severity: this.worstUnlisted })];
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

  /** Notes a fault, unless it may only come of a stand-in. */
  report(path: Path, code: FaultCode, values: Fault['values'] = {}, detail: Detail = {}): void {
    if (this.isSound(...path)) this.list(path, code, values, detail);
  }

  /** Notes a fault that taints nothing and that nothing hides. */
  list(path: Path, code: FaultCode, values: Fault['values'], detail: Detail = {}): void {
    const { severity = 'unreadable', hexes, among } = detail;
    if (this.found.length < MOST_FAULTS && this.isKnown?.(path)) return;
    if (this.found.length >= MOST_FAULTS) {
      this.unlisted++;
      if (this.worstUnlisted !== 'unreadable' && (this.worstUnlisted === null || severity !== 'warning'))
        this.worstUnlisted = severity;
      return;
    }
    const suggestion = among && nearest(...among);
    const where = whereOf(this.input, path);
    this.found.push(
      faultOf(code, values, {
        severity,
        path,
        where,
        ...(suggestion && { suggestion }),
        ...(hexes && { hexes }),
      }),
    );
  }
}
