import type { FaultCode, Path } from '../faults.ts';
import { Grid } from '../grid.ts';
import type { BattleData } from '../schema/battle.ts';
import { NO_HEX } from '../vocabulary.ts';
import type { Findings } from './findings.ts';
import { fieldIn, hasSoundGrid, itemsIn, type Located } from './located.ts';

/** The reusable checks of coherence: unique values, known ids, rising figures, hexes on the map and adjacent hexes. */
export class Validator {
  readonly findings: Findings;
  readonly data: BattleData;
  /** Null if the map's size or offset is malformed. */
  readonly grid: Grid | null;
  private readonly names = new Map<FaultCode, Set<string> | null>();

  constructor(findings: Findings, data: BattleData) {
    this.findings = findings;
    this.data = data;
    this.grid = hasSoundGrid(findings) ? new Grid(data.map) : null;
    this.define('unknownUnit', 'id', 'units');
    this.define('unknownCounter', 'id', 'units', 'commanders');
    this.define('unknownFormation', 'id', 'formations');
    this.define('unknownDivision', 'id', 'divisions');
    this.define('unknownMarker', 'id', 'specialMarkers');
    this.define('unknownNationality', 'nationality', 'formations');
  }

  unique(values: readonly Located<string | number>[], code: FaultCode = 'twice'): void {
    const seen = new Map<string | number, Path>();
    for (const [value, path] of values.filter(([, path]) => this.findings.isSound(...path))) {
      if (seen.has(value)) this.findings.report(path, code, { value }, { also: seen.get(value) });
      else seen.set(value, path);
    }
  }

  known(code: FaultCode, references: readonly Located<string | undefined>[]): void {
    const names = this.names.get(code);
    for (const [value, path] of references) {
      if (names && value !== undefined && !names.has(value))
        this.findings.report(path, code, { value }, { among: [value, names] });
    }
  }

  rising(values: readonly Located<number>[]): void {
    const sound = values.filter(([, path]) => this.findings.isSound(...path));
    const slip = sound.find(([value], i) => i > 0 && value <= sound[i - 1][0]);
    if (slip) this.findings.report(slip[1], 'outOfOrder');
  }

  onMap(hexes: readonly Located<string>[]): void {
    for (const [hex, path] of hexes) {
      if (this.grid?.parse(hex) === NO_HEX)
        this.findings.report(path, 'offMap', { hex, rows: this.grid.rows, columns: this.grid.columns });
    }
  }

  /** Each hex touches the one before it. */
  chain(code: FaultCode, hexes: readonly string[], path: Path): void {
    const { grid } = this;
    this.onMap(itemsIn(hexes, path));
    hexes.slice(1).forEach((to, i) => {
      const [a, b] = [hexes[i], to].map((hex) => grid?.parse(hex) ?? NO_HEX);
      if (a !== NO_HEX && b !== NO_HEX && grid!.distance(a, b) !== 1)
        this.findings.report([...path, i + 1], code, { from: hexes[i], to }, { hexes: [hexes[i], to] });
    });
  }

  /**
   * Lists the ids that `known` accepts for a fault code. If one is malformed, no reference is checked, since any may
   * be to that one.
   */
  private define(code: FaultCode, field: string, ...lists: (keyof BattleData)[]): void {
    const { data, findings } = this;
    const names = lists.flatMap((list) =>
      fieldIn(data[list] as unknown as Record<string, string>[], field, [list]),
    );
    const isLost = lists.some((list) => findings.isLost(list));
    const isSound = !isLost && names.every(([, path]) => findings.isSound(...path));
    this.names.set(code, isSound ? new Set(names.map(([name]) => name)) : null);
  }
}
