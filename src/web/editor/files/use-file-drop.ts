import { useEffect, useRef, useState } from 'preact/hooks';

/** A battle's folder has a few dozen files. A huge folder dropped by mistake is not read to its end. */
const MOST_FILES = 2000;

/** What is used of Chromium's File System Access, which TypeScript's DOM types lack. */
type Handle = FileSystemFileHandle | { kind: 'directory'; name: string; values(): AsyncIterable<Handle> };
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> };

/** As if its folder had been chosen with the button. */
function withPath(file: File, path: string): File {
  return Object.defineProperty(file, 'webkitRelativePath', { value: path });
}

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<File> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    yield withPath(file, entry.fullPath.slice(1));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length > 0; entries = await more())
    for (const inner of entries) if (!inner.name.startsWith('.')) yield* filesIn(inner);
}

async function* filesUnder(handle: Handle, path = handle.name): AsyncGenerator<File> {
  if (handle.kind === 'file') yield withPath(await handle.getFile(), path);
  else
    for await (const inner of handle.values())
      if (!inner.name.startsWith('.')) yield* filesUnder(inner, `${path}/${inner.name}`);
}

async function gather(sources: AsyncGenerator<File>[]): Promise<File[]> {
  const found: File[] = [];
  for (const source of sources)
    for await (const file of source) if (found.push(file) === MOST_FILES) return found;
  return found;
}

async function filesDropped({ items, files }: DataTransfer): Promise<File[]> {
  const dropped: Item[] = [...items].filter(({ kind }) => kind === 'file');
  const entries = dropped.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  // Chromium will not list a folder's entries for a page opened from disk, but it lists its handles.
  const asked =
    location.protocol === 'file:' ? dropped.flatMap((item) => item.getAsFileSystemHandle?.() ?? []) : [];
  if (asked.length === 0) return gather(entries.map(filesIn));
  const handles = await Promise.all(asked);
  return gather(handles.flatMap((handle) => (handle ? filesUnder(handle) : [])));
}

/** Takes the files or the folder dropped anywhere on the page. Gives whether some are being held over it. */
export function useFileDrop(onDrop: (files: Promise<File[]>) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const listening = new AbortController();
    // Entering an element comes before leaving the last, so only a count tells when the page is left.
    let depth = 0;
    const on = (
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      act: (transfer: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          // Or the browser would leave the editor to show the file.
          event.preventDefault();
          act(event.dataTransfer);
        },
        { signal: listening.signal },
      );
    on('dragenter', () => setOver(++depth > 0));
    on('dragleave', () => setOver((depth = Math.max(0, depth - 1)) > 0));
    on('dragover', (transfer) => (transfer.dropEffect = 'copy'));
    on('drop', (transfer) => {
      depth = 0;
      setOver(false);
      latest.current(filesDropped(transfer));
    });
    return () => listening.abort();
  }, []);
  return isOver;
}
