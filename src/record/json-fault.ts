import { visit } from 'jsonc-parser';

/** A real save nests less than half as deep. */
const MAX_DEPTH = 32;

/** Where a text stops being JSON. Lines and columns count from 1. */
export interface JsonSlip {
  readonly cause: 'extraComma' | 'syntax';
  readonly line: number;
  readonly column: number;
}

export type JsonFault = 'tooDeep' | 'truncated' | JsonSlip;

/** The only way to stop `visit` is to throw. */
class Found extends Error {
  readonly fault: JsonFault;

  constructor(fault: JsonFault) {
    super();
    this.fault = fault;
  }
}

/** The first thing wrong with a JSON text, of which `JSON.parse` tells little, and in each browser's own words. */
export function jsonFaultIn(text: string): JsonFault | null {
  let depth = 0;
  const open = (): void => {
    if (++depth > MAX_DEPTH) throw new Found('tooDeep');
  };
  const close = (): void => void depth--;
  const onError = (_: unknown, offset: number, length: number, line: number, column: number): never => {
    const closes = text[offset] === '}' || text[offset] === ']';
    const isInLastToken = depth > 0 && !closes && offset + length >= text.length;
    if (offset >= text.length || isInLastToken) throw new Found('truncated');
    const cause = closes && text.slice(0, offset).trimEnd().endsWith(',') ? 'extraComma' : 'syntax';
    throw new Found({ cause, line: line + 1, column: column + 1 });
  };
  try {
    const visitor = { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close };
    visit(text, { ...visitor, onError }, { disallowComments: true });
    return null;
  } catch (error) {
    if (error instanceof Found) return error.fault;
    throw error;
  }
}
