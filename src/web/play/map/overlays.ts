import { SIDES, type Hex } from '../../../battle/index.ts';
import { decisionOf, type View } from '../../../rules/index.ts';
import type { Scene } from '../../board/index.ts';
import type { Session } from '../session/session.ts';
import { commandFrom, groupChains, sightFrom, zonesAgainst } from './overlay-shapes.ts';

/** The overlays, each with its shortcut key. */
export const OVERLAY_KEYS = {
  sight: 'v',
  zones: 'z',
  groups: 'g',
  command: 'c',
  numbers: 'n',
  bare: 'h',
} as const;
export type Overlay = keyof typeof OVERLAY_KEYS;
export const OVERLAYS = Object.keys(OVERLAY_KEYS) as Overlay[];

export type OverlayShapes = Required<Pick<Scene, 'regions' | 'chains' | 'numbers' | 'bare'>>;

/**
 * The hex that sight or command range is drawn from. Null if neither needs one, so that hovering recomputes
 * nothing.
 */
export function overlayOriginOf(
  { shown, deciding }: Session,
  on: readonly Overlay[],
  pointed: Hex | null,
): Hex | null {
  if (deciding && decisionOf(shown)!.kind === 'commander') return pointed;
  if (!on.includes('sight')) return null;
  const chosen = deciding?.offer.selected?.map((unit) => shown.position.hex[unit]).find((hex) => hex >= 0);
  return chosen ?? pointed;
}

/** Command range shows unasked while orders are given, and follows the pointer while a commander is placed. */
export function overlayShapesOf(
  view: View,
  session: Session,
  on: readonly Overlay[],
  origin: Hex | null,
): OverlayShapes {
  const { deciding, shown } = session;
  const own = deciding?.context.side ?? shown.side;
  const step = deciding && decisionOf(shown)!.kind;
  const ranges = SIDES.flatMap((side) => {
    const post = view.position.commander[side];
    if (side === own && step === 'commander') return commandFrom(view, side, origin ?? post);
    return on.includes('command') || (side === own && step === 'orders') ? commandFrom(view, side, post) : [];
  });
  const chains = SIDES.flatMap((side) => {
    const orders =
      side === own && step === 'orders' ? deciding!.context.selection.orders : view.secrets[side];
    return on.includes('groups') ? groupChains(view, side, orders?.pair ?? null) : [];
  });
  return {
    regions: [
      ...(on.includes('sight') && origin !== null ? sightFrom(view, origin) : []),
      ...(on.includes('zones') ? zonesAgainst(view, own) : []),
      ...ranges,
    ],
    chains,
    numbers: on.includes('numbers'),
    bare: on.includes('bare'),
  };
}
