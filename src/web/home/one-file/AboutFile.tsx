import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import './licences.css';

/** What the file cannot do, and the licences that it carries. */
export function AboutFile(): JSX.Element {
  const { t } = useText();
  const [open, setOpen] = useState(false);
  return (
    <section class="one-file">
      <h2>{t('app.oneFile.title')}</h2>
      <p>{t('app.oneFile.about')}</p>
      <p>
        {t('app.oneFile.noOnline')} {t('app.oneFile.noUpdate')}
      </p>
      <p>
        <button data-open="licences" onClick={() => setOpen(true)}>
          {t('app.oneFile.licences')}
        </button>
      </p>
      {open && (
        <Dialog name="licences" title={t('app.oneFile.licences')} onClose={() => setOpen(false)}>
          <p lang="en" tabIndex={0}>
            {document.querySelector<HTMLTemplateElement>('#licences')!.content.textContent}
          </p>
        </Dialog>
      )}
    </section>
  );
}
