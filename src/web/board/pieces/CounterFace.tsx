import type { JSX } from 'preact';
import { ALLIED, GUNS, SIDES, type Ratings, type Unit } from '../../../battle/index.ts';
import { pointsAround } from '../curves.ts';
import type { Drawable } from '../drawable.ts';
import { plus, polar, polyline } from '../geometry.ts';
import type { CounterScene } from '../scene.ts';
import { ArmSymbol } from './ArmSymbol.tsx';
import { bandOf, counterColoursOf, ownColourOf } from './colours.ts';
import './face.css';

interface FaceProps {
  readonly battle: Drawable;
  readonly unit: Unit;
  readonly state: CounterScene['state'];
  readonly ratings: Ratings;
}

export const CARD = 'M-28-32H28Q32-32 32-28V28Q32 32 28 32H-28Q-32 32-32 28V-28Q-32-32-28-32Z';
const BAND = 'M-28-31H28Q31-31 31-28V-17H-31V-28Q-31-31-28-31Z';
const STRIPE = 'M-31-15.5H31';
/** The part of a disordered counter that keeps its colour, with a torn edge above the ratings. */
const TORN = 'M-31.5-17H31.5V4l-6.3 6l-6.3-6l-6.3 6l-6.3-6l-6.3 6l-6.3-6l-6.3 6l-6.3-6l-6.3 6l-6.3-6Z';
const SQUARE_CORNERS = [45, 135, 225, 315].map((bearing) => polar(bearing, 31 * Math.SQRT2));
const RAGGED = `${polyline(
  pointsAround(SQUARE_CORNERS, 62 / 10).map((at, i) => (i % 2 ? plus(at, polar(at.bearing - 90, 7.5)) : at)),
)}Z`;

const NAME_LETTERS = 15;
const LINE_WIDTH = 58;

/** Cuts a long name short in its last word: the start of it is what tells units apart. */
function shortened(name: string): string {
  return name.length > NAME_LETTERS + 1 ? `${name.slice(0, NAME_LETTERS - 1).trimEnd()}.` : name;
}

/** Fonts differ between systems, so a line that might overrun is set to the card's width. */
function fitted(mightOverrun: boolean): object {
  return mightOverrun ? { textLength: LINE_WIDTH, lengthAdjust: 'spacingAndGlyphs' } : {};
}

/** The print on a counter, 64 units square around the origin. */
export function Face({ battle, unit, state, ratings }: FaceProps): JSX.Element {
  const { name, side, type, arm, range } = battle.units[unit];
  const { coat, ink, pale } = counterColoursOf(battle, unit);
  const dark = '#17130d';
  const { strength, cohesion, movement } = ratings;
  const upper = state === 'routed' ? dark : ink;
  // An author's two colours may be alike, so the second army wears a chequered stripe.
  const hasStripe = side === ALLIED && SIDES.some((each) => ownColourOf(battle, each));
  return (
    <g class="qb-face">
      {state === 'routed' && <path class="qb-card" d={RAGGED} fill={coat} />}
      <path class="qb-card" d={CARD} fill={state === 'goodOrder' ? coat : pale} />
      {state === 'disordered' && <path d={TORN} fill={coat} />}
      <path d={BAND} fill={bandOf(battle, unit)} />
      <text class="qb-unit-name" y="-20.2" fill={dark} {...fitted(name.length > 9)}>
        {shortened(name)}
      </text>
      {hasStripe && (
        <g stroke-width="3.5">
          <path d={STRIPE} stroke="#fff" />
          <path d={STRIPE} stroke={dark} stroke-dasharray="5.64" />
        </g>
      )}
      <g class="qb-arm" transform="translate(0 -5.5)" style={{ color: upper }}>
        <ArmSymbol type={type} />
      </g>
      <text class={arm === GUNS ? 'qb-minor qb-range' : 'qb-minor'} x="23" y="-0.5" fill={upper}>
        {arm === GUNS ? range : ratings.engagement}
      </text>
      <text class="qb-ratings" y="27.5" fill={state === 'goodOrder' ? ink : dark} {...fitted(true)}>
        {`${strength}-${cohesion}-${movement}`}
      </text>
    </g>
  );
}

/** One counter by itself, for a panel. The text beside it says what it is. */
export function CounterFace(props: FaceProps): JSX.Element {
  const half = props.state === 'routed' ? 39 : 34;
  return (
    <svg
      class="qb-counter-face"
      viewBox={`${-half} ${-half} ${half * 2} ${half * 2}`}
      width="56"
      height="56"
      aria-hidden="true"
    >
      <Face {...props} />
    </svg>
  );
}
