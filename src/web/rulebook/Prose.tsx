import { createContext, type ComponentChild, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { StandingMark } from '../kit/Value.tsx';
import { plainTextOf, type Block, type StyledLine, type TableBlock } from './book.ts';
import { Citation } from './Citation.tsx';
import type { Search } from './search.ts';

export const RulebookSearchContext = createContext<Search | null>(null);

const ABBREVIATIONS: Record<string, string> = {
  MA: 'marqueur d’activation',
  MAC: 'marqueur d’activation combinée',
  TdC: 'test de cohésion',
  ZdC: 'zone de contrôle',
  PM: 'points de mouvement',
  KGL: 'King’s German Legion',
};
const ABBREVIATION = new RegExp(`\\b(${Object.keys(ABBREVIATIONS).join('|')})\\b`);

function explained(text: string): ComponentChild[] {
  return text
    .split(ABBREVIATION)
    .map((part, index) => (index % 2 === 1 ? <abbr title={ABBREVIATIONS[part]}>{part}</abbr> : part));
}

/** Marks the matches in a text that begins at `start` in its line. */
function marking(text: string, start: number, matches: ReturnType<Search['matchesIn']>): ComponentChild[] {
  const cuts = [0, ...matches.flat().map((cut) => Math.max(0, cut - start)), text.length];
  return cuts.slice(1).map((end, index) => {
    const part = text.slice(cuts[index], end);
    return part && index % 2 === 1 ? <mark>{explained(part)}</mark> : explained(part);
  });
}

export function Words({ line }: { line: StyledLine }): JSX.Element {
  const matches = useContext(RulebookSearchContext)?.matchesIn(plainTextOf(line)) ?? [];
  return (
    <>
      {line.map(({ text, style: Style, cites, standing }, index) => {
        if (standing) return <StandingMark standing={standing} />;
        const marked = marking(text, plainTextOf(line.slice(0, index)).length, matches);
        const styled = Style ? <Style>{marked}</Style> : marked;
        return cites ? <Citation id={cites}>{styled}</Citation> : styled;
      })}
    </>
  );
}

/** On a narrow screen, a row of more than two cells is laid out as a card, each cell under its column's name. */
function RuleTable({ head, rows }: TableBlock): JSX.Element {
  const shape = head.length <= 2 ? 'pairs' : head.length === 3 ? 'cases' : 'figures';
  return (
    <table data-shape={shape}>
      <thead>
        <tr>
          {head.map((cell) => (
            <th scope="col">
              <Words line={cell} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells]) => (
          <tr>
            <th scope="row">
              <Words line={first} />
            </th>
            {cells.map((cell, column) => (
              <td data-column={plainTextOf(head[column + 1])}>
                {cell.length > 0 ? <Words line={cell} /> : '—'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Prose({ block }: { block: Block }): JSX.Element {
  if (block.kind === 'table') return <RuleTable {...block} />;
  if (block.kind === 'paragraph') {
    return (
      <p>
        <Words line={block.line} />
      </p>
    );
  }
  const List = block.numbered ? 'ol' : 'ul';
  return (
    <List>
      {block.items.map((item) => (
        <li>
          <Words line={item} />
        </li>
      ))}
    </List>
  );
}
