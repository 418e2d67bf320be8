import type { ComponentChildren, JSX } from 'preact';
import { useText } from './language.tsx';
import './menu.css';
import { PREFERENCES, setPreference, usePreference, type Preference } from './preferences.ts';
import { useMenu } from './use-menu.ts';

function PreferenceSwitch({ preference }: { preference: Preference }): JSX.Element {
  const { t } = useText();
  return (
    // The menu stays open, to show what the click has done.
    <label class="preference" onClick={(event) => event.stopPropagation()}>
      <input
        type="checkbox"
        data-preference={preference}
        checked={usePreference(preference)}
        onChange={({ currentTarget }) => setPreference(preference, currentTarget.checked)}
      />
      {t(`app.preference.${preference}`)}
    </label>
  );
}

/** The banner's buttons: those that fit on its line, or all of them and the preferences. */
export function Menu({ children }: { children: ComponentChildren }): JSX.Element {
  const { t } = useText();
  const { unfolded, setUnfolded, holder } = useMenu<HTMLDivElement>();
  return (
    <div class="menu-holder" ref={holder}>
      <button class="menu" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {t('app.banner.menu')}
      </button>
      <nav
        onClick={() => setUnfolded(false)}
        // Tab scrolls the line to the buttons that do not fit.
        onFocusOut={({ currentTarget, relatedTarget }) => {
          if (!unfolded && !currentTarget.contains(relatedTarget as Node | null)) currentTarget.scrollTop = 0;
        }}
      >
        {children}
        {unfolded && PREFERENCES.map((each) => <PreferenceSwitch key={each} preference={each} />)}
      </nav>
    </div>
  );
}
