import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useText } from './language.tsx';
import { useBack } from './use-back.ts';

export function NotLoaded(): JSX.Element {
  const { t } = useText();
  return (
    <>
      {t('app.notLoaded')} <button onClick={() => location.reload()}>{t('app.reload')}</button>
    </>
  );
}

/**
 * A component whose code is fetched when it is first shown. Until it has come, Back calls its `onClose`, if it has
 * one, unless the caller handles Back itself (`seesToBack`).
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { seesToBack = false } = {},
): ComponentType<Props> {
  return function Lazy(props: Props): JSX.Element | null {
    const [loaded, setLoaded] = useState<{ Part: ComponentType<Props> } | 'failed' | null>(null);
    const { onClose } = props as { onClose?: () => void };
    useBack(!seesToBack && onClose !== undefined && (loaded === null || loaded === 'failed'), onClose!);
    useEffect(() => {
      load().then(
        (Part) => setLoaded({ Part }),
        () => setLoaded('failed'),
      );
    }, []);
    if (loaded !== 'failed') return loaded && <loaded.Part {...props} />;
    return (
      <p class="alert unloaded" role="alert">
        <NotLoaded />
      </p>
    );
  };
}
