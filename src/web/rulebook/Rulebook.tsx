import type { JSX } from 'preact';
import { Dialog } from '../parts/Dialog.tsx';

export function Rulebook({ rule, onClose }: { rule: string | undefined; onClose: () => void }): JSX.Element {
  return (
    <Dialog name="rulebook" title={rule ?? ''} onClose={onClose}>
      {rule}
    </Dialog>
  );
}
