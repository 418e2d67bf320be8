import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useCallback, useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { gameAddressOf } from '../kit/address.ts';
import { lazy } from '../kit/lazy.tsx';
import { keepInHistory } from '../kit/tab-history.ts';
import { ruleInAddress } from './address.ts';

const Rulebook = lazy(async () => (await import('./Rulebook.tsx')).Rulebook);

/** Opens the rulebook, at a rule such as `4.1.1` if one is given. */
type OpenRulebook = (rule?: string) => void;

const OpenRulebookContext = createContext<OpenRulebook>(() => {});
const SetBattleContext = createContext<(battle: Battle | null) => void>(() => {});

export function RulebookProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const [opened, setOpened] = useState<{ rule: string | undefined } | null>(null);
  const [battle, setBattle] = useState<Battle | null>(null);
  const openRulebook = useCallback<OpenRulebook>((rule) => setOpened({ rule }), []);
  useEffect(() => {
    const follow = (): void => {
      const rule = ruleInAddress();
      if (rule !== undefined) openRulebook(rule);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [openRulebook]);
  const close = (): void => {
    if (ruleInAddress() !== undefined) keepInHistory({}, gameAddressOf(null));
    setOpened(null);
  };
  return (
    <OpenRulebookContext.Provider value={openRulebook}>
      <SetBattleContext.Provider value={setBattle}>{children}</SetBattleContext.Provider>
      {opened && <Rulebook key={opened.rule} battle={battle} rule={opened.rule} onClose={close} />}
    </OpenRulebookContext.Provider>
  );
}

/** While the caller is on screen, the rulebook is this battle's, wherever it is opened from. */
export function useRulesOf(battle: Battle): void {
  const setBattle = useContext(SetBattleContext);
  useLayoutEffect(() => {
    setBattle(battle);
    return () => setBattle(null);
  }, [battle, setBattle]);
}

export function useRulebook(): OpenRulebook {
  return useContext(OpenRulebookContext);
}
