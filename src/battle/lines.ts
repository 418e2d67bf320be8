/** An axial offset from the hex where a line starts. */
interface Offset {
  readonly dq: number;
  readonly dr: number;
}

/** A stretch of a line: through one hex, or along the side between two. */
type Stretch = readonly Offset[];

const EPSILON = 1e-9;

/** The part of the line to `end` inside the hex, as fractions of its length; null if at most a point. */
function clip(end: Offset, hex: Offset): [number, number] | null {
  // A point is inside a hex if each of these three measures is within 1 of its value at the hex's centre.
  const measures = ({ dq, dr }: Offset): number[] => [dq - dr, dq + 2 * dr, 2 * dq + dr];
  const centres = measures(hex);
  let from = 0;
  let to = 1;
  for (const [axis, speed] of measures(end).entries()) {
    const centre = centres[axis];
    if (speed === 0) {
      if (Math.abs(centre) > 1) return null;
      continue;
    }
    const bounds = [(centre - 1) / speed, (centre + 1) / speed];
    from = Math.max(from, Math.min(...bounds));
    to = Math.min(to, Math.max(...bounds));
  }
  return to - from > EPSILON ? [from, to] : null;
}

function trace(end: Offset): Stretch[] {
  const stretches = new Map<number, Offset[]>();
  for (let dq = Math.min(0, end.dq) - 1; dq <= Math.max(0, end.dq) + 1; dq++) {
    for (let dr = Math.min(0, end.dr) - 1; dr <= Math.max(0, end.dr) + 1; dr++) {
      if ((dq === 0 && dr === 0) || (dq === end.dq && dr === end.dr)) continue;
      const part = clip(end, { dq, dr });
      if (!part) continue;
      // The two hexes beside a hexside hold the same part of the line.
      const key = Math.round(part[0] * 1e6);
      stretches.set(key, [...(stretches.get(key) ?? []), { dq, dr }]);
    }
  }
  return [...stretches].sort(([a], [b]) => a - b).map(([, stretch]) => stretch);
}

/** What lies between two hex centres (7.3), traced once for each offset. */
export class Lines {
  private readonly traced = new Map<number, Stretch[]>();

  between(dq: number, dr: number): readonly Stretch[] {
    const key = dq * 1024 + dr;
    let line = this.traced.get(key);
    if (!line) this.traced.set(key, (line = trace({ dq, dr })));
    return line;
  }
}
