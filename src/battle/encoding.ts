/** Which Unicode a file is in, if any: by its byte order mark, or by the zero beside a first ASCII character. */
export function unicodeOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

export function fromWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads this encoding as Latin-1, and loses ’ and œ.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
