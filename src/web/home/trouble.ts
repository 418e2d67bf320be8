import { SaveError } from '../../record/index.ts';
import { withSlip } from '../../text/faults.ts';
import { describeSaveError, type Text } from '../../text/index.ts';
import { MAX_ITEMS, MAX_MEGABYTES, TransferError } from '../storage/everything/format.ts';

/** Why a game or a file did not open. It is worded only when shown, so that it follows a change of language. */
export type Trouble =
  | { readonly missing: true }
  | { readonly notLoaded: true }
  | { readonly error: unknown; readonly file?: string };

function whyRefused(text: Text, error: unknown): string {
  if (error instanceof SaveError) return describeSaveError(text, error);
  if (!(error instanceof TransferError)) return text.t('app.home.unreadableFile');
  const limits = { megabytes: MAX_MEGABYTES, items: MAX_ITEMS };
  return withSlip(text, text.t(`app.transfer.fault.${error.fault}`, limits), error.slip);
}

export function describeTrouble(text: Text, trouble: Trouble): string {
  if ('missing' in trouble) return text.t('app.home.missing');
  if ('notLoaded' in trouble) return text.t('app.notLoaded');
  const { error, file } = trouble;
  if (file === undefined)
    return error instanceof SaveError ? describeSaveError(text, error) : text.t('app.storage.unreadable');
  return text.t('app.home.badFile', { file, reason: whyRefused(text, error) });
}
