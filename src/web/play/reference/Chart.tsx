import type { ComponentChildren, JSX } from 'preact';

/** Its heading, then its cells. */
export type ChartRow = readonly [ComponentChildren, ...ComponentChildren[]];

interface Props {
  readonly title: string;
  readonly columns?: readonly string[];
  readonly rows: readonly ChartRow[];
  /** The index of the row to highlight. */
  readonly current?: number;
}

/** With no rows there is no chart. */
export function Chart({ title, columns, rows, current }: Props): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <div class="chart-frame" tabIndex={0} role="group" aria-label={title}>
      <table class="chart">
        <caption>{title}</caption>
        {columns && (
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(([heading, ...cells], index) => (
            <tr aria-current={index === current}>
              <th scope="row">{heading}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
