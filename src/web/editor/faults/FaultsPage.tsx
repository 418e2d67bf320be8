import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { checkBattle, isBlocking, type Fault } from '../../../battle/index.ts';
import { describeFault } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { jumpTargetOf } from './jump-target.ts';
import { isUnfinished } from './making.ts';
import { quickFixesOf, type QuickFix } from './quick-fixes.ts';
import { Steps } from './Steps.tsx';

export function FaultsPage({ editing }: { editing: Editing }): JSX.Element {
  const { data, standard, original, jumpTo, replace } = editing;
  const isNew = isUnfinished(data);
  const text = useText();
  const { t } = text;
  const [refusal, setRefusal] = useState<string | null>(null);
  // Not `editing.faults`, which lag: a quick fix made for an older battle could change the wrong item.
  const faults = useMemo(
    () =>
      checkBattle(data).faults.map((fault) => ({
        fault,
        fixes: quickFixesOf(text, data, standard.data, fault),
      })),
    [data, text],
  );
  const apply = (fault: Fault, fix: QuickFix): void => {
    const line = t('app.editor.news.mended', { fault: describeFault(text, fault), mend: fix.label });
    setRefusal(replace(fix.apply(), { line, back: 'takeBack' }));
  };
  const line = ({ fault, fixes }: (typeof faults)[number]): JSX.Element => {
    const jumpTarget = jumpTargetOf(data, fault);
    return (
      <li data-fault={fault.code}>
        <span>{describeFault(text, fault)}</span>
        <div class="ways-out">
          {jumpTarget && <button onClick={() => jumpTo(jumpTarget)}>{t('app.editor.show')}</button>}
          {fixes.map((fix) => (
            <button data-control="mend" onClick={() => apply(fault, fix)}>
              {fix.label}
            </button>
          ))}
        </div>
      </li>
    );
  };
  const section = (kind: 'blocking' | 'warnings'): JSX.Element | false => {
    // The steps say which side has nobody yet, and what to do about it.
    const own = faults.filter(
      ({ fault }) => isBlocking(fault) === (kind === 'blocking') && !(isNew && fault.code === 'emptySide'),
    );
    return (
      own.length > 0 && (
        <section>
          <h2>{t(`app.editor.faults.${kind}`)}</h2>
          <ul>{own.map(line)}</ul>
        </section>
      )
    );
  };
  return (
    <div class="editor-report">
      {refusal && (
        <p class="alert" role="alert">
          {refusal}
        </p>
      )}
      {isNew && <Steps editing={editing} />}
      {section('blocking') || (!isNew && <p class="quiet">{t('app.editor.faults.none')}</p>)}
      {section('warnings')}
      {!isNew && !original && <Steps editing={editing} />}
    </div>
  );
}
