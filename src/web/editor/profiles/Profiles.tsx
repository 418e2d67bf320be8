import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { startsWith } from '../../../battle/faults.ts';
import { describeFault, describeProfile } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { ProfileForm } from './ProfileForm.tsx';
import './profiles.css';

function Profile({ editing, index }: { editing: Editing; index: number }): JSX.Element {
  const text = useText();
  const { data, playable, faults, jumpTarget } = editing;
  const { id, name, side } = data.specialMarkers[index];
  const element = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    // A path gives a marker by its index, and a pending field by its id.
    const [list, at, field] = jumpTarget?.field ? jumpTarget.field.toSpliced(1, 1) : (jumpTarget?.path ?? []);
    if (list !== 'specialMarkers' || (at !== index && at !== id)) return;
    element.current!.open = true;
    const control = `[name="${CSS.escape(String(field))}"]:enabled`;
    // The table has the marker's id, name and side.
    if (!['id', 'name', 'side'].includes(String(field)))
      (
        element.current!.querySelector<HTMLElement>(control) ?? element.current!.querySelector('summary')!
      ).focus();
  }, [jumpTarget]);
  const marker = playable?.markers.findIndex((each) => each.id === id) ?? -1;
  const sentence = playable && marker >= 0 ? `${describeProfile(text, playable, marker)}.` : '';
  return (
    <details class="profile" data-profile={id} data-side={side} ref={element}>
      <summary>
        <b>{name}</b> <span>{sentence}</span>
      </summary>
      <ProfileForm editing={editing} index={index} />
      {/* Below the form, so that no box moves as the sentence grows. */}
      <div role="status">
        {sentence && <p>{sentence}</p>}
        {faults
          .filter(({ path }) => startsWith(path, ['specialMarkers', index]))
          .map((fault) => (
            <p class="alert">{describeFault(text, fault)}</p>
          ))}
      </div>
    </details>
  );
}

/** The profile of each special marker, folded to a sentence. */
export function Profiles({ editing }: { editing: Editing }): JSX.Element | null {
  const { t } = useText();
  const markers = editing.data.specialMarkers;
  if (markers.length === 0) return null;
  return (
    <section class="profiles">
      <h2>{t('app.editor.profile.title')}</h2>
      <p class="quiet hint">{t('app.editor.profile.hint')}</p>
      {markers.map(({ id }, index) => (
        <Profile key={id} editing={editing} index={index} />
      ))}
    </section>
  );
}
