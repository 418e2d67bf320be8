import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useText } from '../language.tsx';

export function NotLoaded(): JSX.Element {
  const { t } = useText();
  return (
    <>
      {t('app.notLoaded')} <button onClick={() => location.reload()}>{t('app.reload')}</button>
    </>
  );
}

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function Later(props: Props): JSX.Element | null {
    const [loaded, setLoaded] = useState<{ Part: ComponentType<Props> } | 'failed' | null>(null);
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
