/** What may go in a page as it is. Only `html` makes it, so a battle's names and a user's seed stay text. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}
export type { Markup };

type Content = Markup | string | number | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(Number(content.toFixed(2)));
  if (typeof content === 'string') return content.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return content.map(sourceOf).join('');
}

/** Escapes every string put into it, and rounds every number to what a drawing needs. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  const tight = parts.map((part) => part.replace(/\s*\n\s*/g, ' '));
  return new Markup(tight.reduce((source, part, index) => source + sourceOf(contents[index - 1]) + part));
}

/** `html` under another name, since Prettier reformats what is tagged `html`. */
export const svg = html;
