import type { JSX } from 'preact';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { OVERLAY_KEYS, OVERLAYS } from './overlays.ts';

const KEYS = [
  'arrows',
  'next',
  'choose',
  'face',
  'answer',
  'march',
  'pass',
  'end',
  'confirm',
  'drop',
  'undo',
  'rule',
] as const;

export function KeyHelp({ onClose }: { onClose: () => void }): JSX.Element {
  const { t } = useText();
  const rows = [
    ...KEYS.map((key) => [t(`app.keys.key.${key}`), t(`app.keys.does.${key}`)]),
    ...OVERLAYS.map((overlay) => [OVERLAY_KEYS[overlay].toUpperCase(), t(`app.overlay.name.${overlay}`)]),
  ];
  return (
    <Dialog name="key-help" title={t('app.keys.title')} onClose={onClose}>
      <table class="chart" tabIndex={0}>
        <tbody>
          {rows.map(([key, does]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
