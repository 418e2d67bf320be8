import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useCallback, useContext, useState } from 'preact/hooks';
import { later } from '../parts/later.tsx';

const Rulebook = later(async () => (await import('./Rulebook.tsx')).Rulebook);

/** Opens the rulebook, at a rule such as `4.1.1` if one is given. */
type Consult = (rule?: string) => void;

const Consulting = createContext<Consult>(() => {});

export function RulebookProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const [opened, setOpened] = useState<{ rule: string | undefined } | null>(null);
  const consult = useCallback<Consult>((rule) => setOpened({ rule }), []);
  return (
    <Consulting.Provider value={consult}>
      {children}
      {opened && <Rulebook rule={opened.rule} onClose={() => setOpened(null)} />}
    </Consulting.Provider>
  );
}

export function useRulebook(): Consult {
  return useContext(Consulting);
}
