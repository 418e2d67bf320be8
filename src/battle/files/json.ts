import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { faultOf, MOST_FAULTS, quoted, type Fault, type Path } from '../faults.ts';
import { fold } from '../spelling.ts';

type Position = Required<Pick<Fault, 'row' | 'column'>>;

interface JsonRead {
  /** Undefined if the text is not JSON. */
  readonly value: unknown;
  readonly faults: readonly Fault[];
  /** Where the value at a path is written, or else the nearest one that would hold it. */
  positionOf(path: Path): Position;
}

/** Finds a node's child by its key, as written or but for case and accents. Each object is indexed once. */
function childFinder(): (node: Node, key: string | number) => Node | undefined {
  const indexes = new Map<Node, Record<'exact' | 'folded', Map<string, Node>>>();
  const indexOf = ({ children = [] }: Node, keyOf: (name: string) => string): Map<string, Node> =>
    new Map(children.toReversed().map(({ children: pair }) => [keyOf(pair![0].value as string), pair![1]]));
  return (node, key) => {
    if (node.type === 'array') return node.children?.[key as number];
    if (!indexes.has(node)) indexes.set(node, { exact: indexOf(node, String), folded: indexOf(node, fold) });
    const { exact, folded } = indexes.get(node)!;
    return exact.get(String(key)) ?? folded.get(fold(String(key)));
  };
}

/** The index of the line that holds an offset, given where each line starts. */
function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** JSON keeps only the last of two equal keys, which would lose an edit without a word. */
function findRepeats(node: Node, repeats: [again: Node, first: Node][]): typeof repeats {
  const keys = new Map<unknown, Node>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children![0] : undefined;
    const first = key && keys.get(key.value);
    if (first && !/^[$_/]/.test(key.value as string)) repeats.push([key, first]);
    else if (key) keys.set(key.value, key);
    findRepeats(child, repeats);
  }
  return repeats;
}

/**
 * JSON forbids the leading zero of an unquoted `0101`. It is replaced by padding, so that offsets stay right. Strings
 * and comments are skipped.
 */
function withoutLeadingZeros(text: string): string {
  return text.replace(
    /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<![\w.+-])0+(\d[\d.]*)/g,
    (token, digits?: string) => digits?.padEnd(token.length) ?? token,
  );
}

/** Reads JSON as people edit it, with comments and trailing commas. */
export function readJson(text: string): JsonRead {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  const positionAt = (offset: number): Position => {
    const line = lineAt(starts, offset);
    return { row: line + 1, column: offset - starts[line] + 1 };
  };
  const failed = (offset: number): JsonRead => ({
    value: undefined,
    faults: [faultOf('notJson', {}, positionAt(offset))],
    positionOf: () => positionAt(offset),
  });
  try {
    const errors: ParseError[] = [];
    const root = parseTree(withoutLeadingZeros(text), errors, { allowTrailingComma: true });
    if (!root || errors.length > 0) return failed(errors[0]?.offset ?? 0);
    const repeats = findRepeats(root, []).slice(0, MOST_FAULTS);
    const childNode = childFinder();
    return {
      value: getNodeValue(root) as unknown,
      faults: repeats.map(([key, first]) => {
        const also = { path: [], where: [], ...positionAt(first.offset) };
        return faultOf('twice', { value: quoted(key.value) }, { ...positionAt(key.offset), also });
      }),
      positionOf(path) {
        let node = root;
        for (const key of path) {
          const child = childNode(node, key);
          if (!child) break;
          node = child;
        }
        return positionAt(node.parent?.type === 'property' ? node.parent.offset : node.offset);
      },
    };
  } catch (error) {
    // Brackets nested by the thousand overflow the parser's stack.
    if (error instanceof RangeError || (error as Error).name === 'InternalError') return failed(0);
    throw error;
  }
}

const WIDTH = 100;

function inOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inOneLine).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = fieldsIn(value).map(([key, field]) => `${key}: ${inOneLine(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

function fieldsIn(value: object): [key: string, field: unknown][] {
  return Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : [[JSON.stringify(key), field]],
  );
}

/** As many items to a line as fit. */
function filled(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines.at(-1)!.length + item.length + 2 <= width)
      lines.push(`${lines.pop()}, ${item}`);
    else lines.push(item);
  }
  return lines;
}

/** JSON for a person to edit: what fits on a line stays on one, and lists of hexes run across the page. */
export function writeJson(value: unknown, indent = ''): string {
  const line = inOneLine(value);
  if (typeof value !== 'object' || value === null || indent.length + line.length <= WIDTH - 20) return line;
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (!Array.isArray(value))
    return block(
      '{',
      fieldsIn(value).map(([key, field]) => `${key}: ${writeJson(field, inner)}`),
      '}',
    );
  const items = value.map((item) => writeJson(item, inner));
  return block(
    '[',
    items.some((item) => /[{\n]/.test(item)) ? items : filled(items, WIDTH - inner.length),
    ']',
  );
}
