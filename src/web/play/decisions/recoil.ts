import type { Hex, Unit } from '../../../battle/index.ts';
import {
  inEnemyFrontZone,
  recoilPaths,
  stillRecoiling,
  unitsIn,
  type RecoilPath,
} from '../../../rules/index.ts';
import type { ArrowScene } from '../../board/scene.ts';
import { act, select, type DecisionContext, type Offer } from './offer.ts';

export function recoil({ view, side, selection, text }: DecisionContext, units: readonly Unit[]): Offer {
  const { grid } = view.battle;
  const recoiling = stillRecoiling(view, units);
  const from = view.position.hex[recoiling[0]];
  const paths = recoilPaths(view, units);
  const pathsTo = (hex: Hex): RecoilPath[] => paths.filter((path) => path.at(-1) === hex);
  const arrowOf = (path: RecoilPath): ArrowScene => ({ kind: 'move', hexes: [from, ...path] });
  const listed = selection.to === null ? paths : pathsTo(selection.to);
  const costsStep = (path: RecoilPath): boolean =>
    path.some((hex) => inEnemyFrontZone(view.position, hex, side));
  const crossesZone = view.battle.rules.recoilThroughZones && paths.every(costsStep);
  const ends = [...new Set(paths.map((path) => path.at(-1)!))];
  // 3: they keep their facing, or take that of the stack that they join.
  const facingIn = (hex: Hex): number =>
    view.position.facing[unitsIn(view.position, hex).at(0) ?? recoiling[0]];
  return {
    destinations: ends.map((to) => ({ units: recoiling, to, facing: facingIn(to), facings: [] })),
    captions: crossesZone ? [{ text: text.t('app.recoil.throughZone'), rule: '10.3' }] : [],
    hint: text.t(selection.to === null ? 'app.recoil.chooseHex' : 'app.recoil.chooseWay'),
    selected: recoiling,
    highlights: ends.map((hex) => ({
      hex,
      kind: hex === selection.to ? 'chosen' : 'destination',
    })),
    arrows: listed.map(arrowOf),
    choices: listed.map((path) => {
      const names = path.map((hex) => grid.name(hex));
      const [hex, way] = [names.at(-1)!, names.slice(0, -1).join(', ')];
      return {
        id: `recoil-${names.join('-')}`,
        label: way ? text.t('app.recoil.through', { hex, way }) : text.t('app.recoil.to', { hex }),
        response: act({ type: 'recoil', path }),
        hexes: path,
      };
    }),
    pick: (hex) => {
      const ways = pathsTo(hex);
      return ways.length > 1 ? select({ to: hex }) : act({ type: 'recoil', path: ways[0] ?? [hex] });
    },
  };
}
