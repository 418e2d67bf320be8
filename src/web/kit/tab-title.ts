import { useLayoutEffect } from 'preact/hooks';

/** A battle's name takes the place of the app's. */
const parts = { news: '', battle: '' };
let appName: string | undefined;

/** While the caller is on screen, the tab's title has these words. */
export function useTabTitle(part: keyof typeof parts, words: string): void {
  const show = (shown: string): void => {
    parts[part] = shown;
    appName ??= document.title;
    document.title = [parts.news, parts.battle || appName].filter(Boolean).join(' · ');
  };
  useLayoutEffect(() => {
    if (!words) return undefined;
    show(words);
    return () => show('');
  }, [words]);
}
