import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { ask } from '../connection/api.ts';
import { useRequest } from '../connection/use-request.ts';

interface Props {
  readonly isRematch: boolean;
  /** Gives the seat's token in the game to withdraw. */
  readonly token: () => string | Promise<string>;
}

/**
 * Withdraws an invitation or a rematch after a confirmation, during which the focus stays on the button that keeps
 * it.
 */
export function Withdraw({ isRematch, token }: Props): JSX.Element {
  const { t } = useText();
  const { busy, failure, attempt } = useRequest();
  const [sure, setSure] = useState(false);
  const toggle = (): void => {
    promptChanged();
    setSure(!sure);
  };
  const withdraw = (): void => attempt(async () => void (await ask('withdraw', { token: await token() })));
  return (
    <div class="resign">
      <button data-control={sure ? 'keep' : 'withdraw'} onClick={toggle}>
        {t(`app.online.withdraw.${sure ? 'keep' : isRematch ? 'offer' : 'invitation'}`)}
      </button>
      {sure && (
        <button class="danger" data-control="withdraw" disabled={busy} onClick={withdraw}>
          {t('app.online.withdraw.forGood')}
        </button>
      )}
      {failure && <p role="alert">{failure}</p>}
    </div>
  );
}
