import type { MarkedToken, Token } from 'marked';
import { LETTERS, MARKS, type StyledLine, type StyledText } from './book.ts';

/** A tag, a chapter (§7), a rule (8.2, 1.A), or a step of the turn (E.1). */
const SIGN = /(\[[PSTRE]\]|§\s?\d+|\b\d+(?:\.(?:\d+|[A-Z]\b))+|\b[A-Z]\.\d\b)/;

/** The chapter whose rules are the turn's phases, which go by letter. */
const TURN = '1';

function signOf(text: string): StyledText {
  if (text.startsWith('[')) return { text: '', standing: MARKS.find((mark) => LETTERS[mark] === text[1]) };
  return { text, cites: /^[A-Z]/.test(text) ? `${TURN}.${text[0]}` : text.replace(/^§\s?/, '') };
}

function runsOf(text: string): StyledText[] {
  return text
    .replaceAll('\n', ' ')
    .replaceAll("'", '’')
    .replace(/"([^"]*)"/g, '“$1”')
    .replace(/(?<=[^.;:]) (?=\[[PSTRE]\])/g, '\u00a0')
    .split(SIGN)
    .flatMap((part, index) => (index % 2 === 1 ? signOf(part) : part ? { text: part } : []));
}

/** `anchors` gives the section that a link within the page leads to. A link out of the page is left as text. */
export function readLine(tokens: readonly Token[], anchors: ReadonlyMap<string, string>): StyledLine {
  return (tokens as MarkedToken[]).flatMap((token): StyledLine => {
    const inner = 'tokens' in token && token.tokens ? readLine(token.tokens, anchors) : null;
    if (token.type === 'codespan') return [{ text: token.text, style: 'code' }];
    if (token.type === 'escape') return [{ text: token.text }];
    if (!inner) return runsOf(token.raw);
    if (token.type === 'link') return inner.map((run) => ({ ...run, cites: anchors.get(token.href) }));
    if (token.type === 'strong' || token.type === 'em')
      return inner.map((run) => ({ ...run, style: token.type }));
    return inner;
  });
}
