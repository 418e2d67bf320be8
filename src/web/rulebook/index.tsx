import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useCallback, useContext, useEffect, useState } from 'preact/hooks';
import { addressOf } from '../address.ts';
import { later } from '../parts/later.tsx';
import { ruleInAddress } from './address.ts';

const Rulebook = later(async () => (await import('./Rulebook.tsx')).Rulebook);

/** Opens the rulebook, at a rule such as `4.1.1` if one is given. */
type Consult = (rule?: string) => void;

const Consulting = createContext<Consult>(() => {});

export function RulebookProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const [opened, setOpened] = useState<{ rule: string | undefined } | null>(null);
  const consult = useCallback<Consult>((rule) => setOpened({ rule }), []);
  useEffect(() => {
    const follow = (): void => {
      const rule = ruleInAddress();
      if (rule !== undefined) consult(rule);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [consult]);
  const close = (): void => {
    if (ruleInAddress() !== undefined) history.replaceState(null, '', addressOf(null));
    setOpened(null);
  };
  return (
    <Consulting.Provider value={consult}>
      {children}
      {opened && <Rulebook key={opened.rule} rule={opened.rule} onClose={close} />}
    </Consulting.Provider>
  );
}

export function useRulebook(): Consult {
  return useContext(Consulting);
}
