import type { JSX } from 'preact';
import { readCell, showCell, TABLES } from '../../../battle/files/index.ts';
import { ARM_NAMES, PACES, type Pace } from '../../../battle/index.ts';
import { spelledOut } from '../../../battle/profile.ts';
import type { SpecialMarkerData } from '../../../battle/schema/armies.ts';
import { describeCause } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { TextField } from '../common/TextField.tsx';
import { MARKER_KINDS, startingFrom, withProfile } from '../edits/profiles.ts';
import { Ticks } from './Ticks.tsx';

type Figure = 'initiative' | 'units' | 'distance' | 'strikers' | 'modifier';
type Switch = 'statusFirst' | 'fire' | 'shock' | 'charge' | 'mustShock' | 'salvo';

/** Who acts under one special marker, and what they may and must do. */
export function ProfileForm({
  editing: { data, edit },
  index,
}: {
  editing: Editing;
  index: number;
}): JSX.Element {
  const text = useText();
  const { t } = text;
  const marker = data.specialMarkers[index];
  const profile = spelledOut(marker);
  const store = (next: SpecialMarkerData): string | null =>
    edit({ ...data, specialMarkers: data.specialMarkers.with(index, next) });
  const change = (values: Partial<SpecialMarkerData>): string | null => store(withProfile(marker, values));
  const formations = data.formations.filter(({ side }) => side === marker.side);
  const nationalities = [...new Set(formations.map(({ nationality }) => nationality))];

  const figure = (field: Figure, wording: Figure | 'targets' = field): JSX.Element => {
    const heading = TABLES.markers.cellAt(['specialMarkers', index, field])!.column!;
    const label = t(`app.editor.profile.figure.${wording}`);
    const commit = (typed: string): string | null => {
      const { value, fault } = readCell(TABLES.markers.columnIn({}, heading)!, typed);
      return fault ? describeCause(text, fault) : change({ [field]: value });
    };
    return (
      <label key={field} class="entry">
        <span>{label}</span>
        <TextField
          field={['specialMarkers', 'markers', marker.id, heading]}
          name={field}
          label={label}
          within={marker.name}
          value={showCell(profile[field], text.language)}
          placeholder={
            wording === 'targets' || wording === 'modifier'
              ? undefined
              : t(`app.editor.profile.empty.${wording}`)
          }
          numeric={field !== 'modifier'}
          onCommit={commit}
        />
      </label>
    );
  };
  const tick = (field: Switch): JSX.Element => (
    <label key={field} class="tick">
      <input
        type="checkbox"
        name={field}
        checked={profile[field]}
        onChange={() => change({ [field]: !profile[field] })}
      />
      {t(`app.editor.profile.switch.${field}`)}
    </label>
  );
  const anyIfNone = (ids: string[]): string[] | undefined => (ids.length > 0 ? ids : undefined);

  return (
    <div class="profile-form">
      <section>
        <h3>{t('app.editor.profile.who')}</h3>
        <Ticks
          name="arms"
          legend={t('app.editor.profile.arms')}
          options={ARM_NAMES.map((id) => ({ id, name: t(`app.reference.terrain.column.${id}`) }))}
          chosen={profile.arms}
          needsOne
          onChange={(ids) => change({ arms: ARM_NAMES.filter((arm) => ids.includes(arm)) })}
        />
        <Ticks
          name="nationalities"
          legend={t('app.editor.profile.nationalities')}
          options={nationalities.map((id) => ({ id, name: id }))}
          chosen={profile.nationalities ?? []}
          onChange={(ids) => change({ nationalities: anyIfNone(ids) })}
        />
        <Ticks
          name="formations"
          legend={t('app.editor.profile.formations')}
          options={formations}
          chosen={profile.formations ?? []}
          onChange={(ids) => change({ formations: anyIfNone(ids) })}
        />
        {figure('distance')}
      </section>
      <section>
        <h3>{t('app.editor.profile.what')}</h3>
        {tick('salvo')}
        {profile.salvo ? (
          <>
            {figure('units', 'targets')}
            {figure('modifier')}
          </>
        ) : (
          <>
            {figure('units')}
            {figure('initiative')}
            {tick('statusFirst')}
            <label class="entry profile-pace">
              <span>{t('app.editor.profile.movement')}</span>
              <select
                name="movement"
                value={profile.movement}
                onChange={(event) => change({ movement: event.currentTarget.value as Pace })}
              >
                {PACES.map((pace) => (
                  <option value={pace}>{t(`app.editor.profile.pace.${pace}`)}</option>
                ))}
              </select>
            </label>
            {(['fire', 'charge', 'shock', 'mustShock'] as const).map(tick)}
            {figure('strikers')}
          </>
        )}
      </section>
      <div class="tabs" role="group" aria-label={t('app.editor.profile.readyMade')}>
        <span>{t('app.editor.profile.readyMade')}</span>
        {MARKER_KINDS.map((kind) => (
          <button data-kind={kind} onClick={() => store(startingFrom(marker, kind))}>
            {t(`app.editor.profile.kind.${kind}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
