import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly name: string;
  readonly label: string;
  readonly takes: 'file' | 'files' | 'folder';
  readonly accept?: string;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ name, label, takes, accept, onFiles }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const onChange = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again.
    input.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button onClick={() => chooser.current!.click()}>{label}</button>
      <input
        ref={chooser}
        type="file"
        hidden
        name={name}
        accept={accept}
        multiple={takes === 'files'}
        {...{ webkitdirectory: takes === 'folder' }}
        onChange={(event) => onChange(event.currentTarget)}
      />
    </>
  );
}
