import { useState } from 'preact/hooks';
import { useLanguageChoice, useText } from '../kit/language.tsx';
import type { TransferResult } from '../storage/everything/everything.ts';
import type { Stores } from '../storage/everything/report.ts';

type Code = typeof import('../storage/everything/everything.ts');

/** The export of everything and its import, whose code is fetched when first needed. */
export interface Transfer {
  readonly state: TransferResult | 'busy' | 'notLoaded' | null;
  /** Counts the imports, so that the screen knows to read its lists again. */
  readonly imports: number;
  readonly exportAll: () => Promise<void>;
  readonly importAll: (file: File) => Promise<void>;
  readonly importSaves: (archive: File, saves: readonly File[]) => Promise<void>;
  readonly adoptSeats: () => void;
}

export function useTransfer(stores: Stores): Transfer {
  const text = useText();
  const chooseLanguage = useLanguageChoice();
  const [state, setState] = useState<Transfer['state']>(null);
  const [imports, setImports] = useState(0);
  const run = async (work: (code: Code) => Promise<TransferResult>): Promise<void> => {
    // Two imports at once would each find the other's games missing.
    if (state === 'busy') return;
    setState('busy');
    const code = await import('../storage/everything/everything.ts').catch(() => null);
    try {
      setState(code ? await work(code) : 'notLoaded');
    } catch (error) {
      setState(null);
      throw error;
    }
  };
  const refresh = (): void => setImports((count) => count + 1);
  return {
    state,
    imports,
    exportAll: () => run((code) => code.exportEverything(stores, text)),
    importAll: (file) =>
      run((code) => code.importEverything(stores, text, file, chooseLanguage)).finally(refresh),
    importSaves: (archive, saves) => run((code) => code.importSaves(stores, text, archive, saves)),
    adoptSeats: () => {
      if (typeof state === 'object' && state?.adoptSeats) setState(state.adoptSeats());
      refresh();
    },
  };
}
