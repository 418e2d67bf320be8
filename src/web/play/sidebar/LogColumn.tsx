import type { ComponentChildren, JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import { setPreference, usePreference, type Panel } from '../../kit/preferences.ts';

function Folding({ panel, children }: { panel: Panel; children: ComponentChildren }): JSX.Element {
  const { t } = useText();
  const open = usePreference(panel);
  return (
    <section class="folding">
      <h2>
        <button data-panel={panel} aria-expanded={open} onClick={() => setPreference(panel, !open)}>
          {t(`app.panel.${panel}`)}
        </button>
      </h2>
      {open && children}
    </section>
  );
}

/** The inspector and the log: under the prompt panel, or in a column of their own. */
export function LogColumn({ inspector, log }: Record<'inspector' | 'log', ComponentChildren>): JSX.Element {
  return (
    <div class="log-column" data-apart={usePreference('logColumn') ? '' : undefined}>
      <Folding panel="inspector">{inspector}</Folding>
      <Folding panel="log">{log}</Folding>
    </div>
  );
}
