import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_SAVE_BYTES } from '../../../record/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { SAVE_TOO_LARGE } from './save-file.ts';

/** Says why Export gave no file, on whichever screen it was pressed. */
export function ExportRefusal(): JSX.Element | null {
  const { t } = useText();
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const show = (): void => setRefused(true);
    addEventListener(SAVE_TOO_LARGE, show);
    return () => removeEventListener(SAVE_TOO_LARGE, show);
  }, []);
  if (!refused) return null;
  return (
    <Dialog name="export-refusal" title={t('app.storage.notExported')} onClose={() => setRefused(false)}>
      <p role="alert">{t('app.storage.tooLarge', { megabytes: MAX_SAVE_BYTES / 2 ** 20 })}</p>
    </Dialog>
  );
}
