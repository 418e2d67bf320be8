import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES } from '../../../battle/index.ts';
import { describeSide } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';

/** The headings of a table with a column for each side. */
export function SideHeads({ corner }: { corner: string }): JSX.Element {
  const text = useText();
  return (
    <thead>
      <tr>
        <td class="quiet">{corner}</td>
        {SIDES.map((side) => (
          <th key={side} scope="col" data-side={SIDE_NAMES[side]}>
            {describeSide(text, side)}
          </th>
        ))}
      </tr>
    </thead>
  );
}
