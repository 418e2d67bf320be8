import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { SIDE_NAMES, SIDES } from '../../battle/index.ts';
import { pointsOf, type View } from '../../rules/index.ts';
import { describeHour, describeSide } from '../../text/index.ts';
import { gameAddressOf } from '../kit/address.ts';
import { LanguageSwitch, useText } from '../kit/language.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useTabTitle } from '../kit/tab-title.ts';
import { useRulebook, useRulesOf } from '../rulebook/index.tsx';
import { SeekContext, useHighlighting } from './map/hex-links.tsx';
import type { ReferencePage } from './reference/Reference.tsx';

interface Props {
  readonly shown: View;
  readonly onOpen: (dialog: 'score' | ReferencePage) => void;
  /** More buttons for the menu. */
  readonly children: ComponentChildren;
}

/** A stripe and a disc, so that the flags differ in greyscale too. */
const DEVICES = ['M4 1H6.5V8H4Z', 'M3.2 4.5a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0'];

function Flags({ shown: { battle, scenario, position } }: Pick<Props, 'shown'>): JSX.Element {
  const text = useText();
  const highlighting = useHighlighting();
  const seek = useContext(SeekContext);
  return (
    <ul class="flags">
      {scenario.objectives.map(({ hex }, objective) => {
        const side = position.control[objective];
        const label = text.t('app.banner.flag', {
          hex: battle.grid.name(hex),
          side: describeSide(text, side),
        });
        return (
          <li key={hex}>
            <button title={label} aria-label={label} onClick={() => seek([hex])} {...highlighting([hex])}>
              <svg viewBox="0 0 12 14" aria-hidden="true" data-side={SIDE_NAMES[side]}>
                <path d="M1 14V1H11L8.5 4.5L11 8H1" />
                <path class="device" d={DEVICES[side]} />
              </svg>
              <span>{battle.grid.name(hex)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Banner({ shown, onOpen, children }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const consult = useRulebook();
  useRulesOf(shown.battle);
  const { battle, scenario, position } = shown;
  const { french, allied } = battle.armies;
  // A battle that names its own armies is another war, so the tab shows its name in place of the app's.
  useTabTitle('battle', (french.name ?? allied.name) ? battle.data.name : '');
  const turn = Math.max(position.turn, scenario.data.firstTurn);
  const points = pointsOf(shown);
  return (
    <header class="banner">
      <h1>
        {battle.data.name} <small>{scenario.id}</small>
      </h1>
      <button class="clock" title={t('app.reference.track.title')} onClick={() => onOpen('track')}>
        <strong>{describeHour(text, battle, turn)}</strong>
        <span>{t('app.banner.turn', { turn, last: scenario.data.lastTurn })}</span>
      </button>
      <button class="score" title={t('app.score.title')} onClick={() => onOpen('score')}>
        {SIDES.map((side) => (
          <span key={side} data-side={SIDE_NAMES[side]}>
            <span class="name">{describeSide(text, side)}</span> <strong>{points[side]}</strong>
          </span>
        ))}
      </button>
      <Flags shown={shown} />
      <Menu>
        <button data-open="armies" onClick={() => onOpen('armies')}>
          {t('app.reference.page.armies')}
        </button>
        <button data-open="charts" onClick={() => onOpen('terrain')}>
          {t('app.reference.title')}
        </button>
        <button data-open="rules" onClick={() => consult()}>
          {t('app.rules')}
        </button>
        {children}
        <LanguageSwitch />
        <a class="button" href={gameAddressOf(null)}>
          {t('app.home.link')}
        </a>
      </Menu>
    </header>
  );
}
