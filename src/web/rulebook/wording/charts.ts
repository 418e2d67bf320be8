import { TERRAINS, type Battle } from '../../../battle/index.ts';
import { describeNationality } from '../../../text/profile.ts';
import { Figure, withLastFlag, type Figures, type Tagged } from './figures.ts';

function terrainWith(
  figures: Figures,
  { charts }: Battle,
  effect: 'allRound' | 'square' | 'blocksSight',
): Tagged {
  const { t } = figures.text;
  const kinds = TERRAINS.filter((kind) => charts.terrain[kind][effect]);
  const names = kinds.map((kind) => t(`terms.terrain.${kind}`).toLowerCase());
  const paths = TERRAINS.map((kind) => `charts.terrain.${kind}.${effect}`);
  return figures.tagged(names.join(', ') || t('app.rulebook.noTerrain'), ...paths);
}

/** The totals that give each result. `floors` holds the lowest total of each result but the first. */
function bandsOf(figures: Figures, chart: string, floors: readonly (readonly [string, number])[]): Tagged[] {
  const worded = (total: number): string => new Figure(figures.text, total, null).bare;
  return [null, ...floors].map((floor, index) => {
    const next = floors.at(index);
    const [from, to] = [worded(floor?.[1] ?? 0), worded((next?.[1] ?? 0) - 1)];
    const span = !floor ? 'atMost' : next ? 'between' : 'atLeast';
    return figures.tagged(
      span === 'between' && from === to ? from : figures.text.t(`app.reference.band.${span}`, { from, to }),
      ...[floor, next].flatMap((bound) => (bound ? `charts.${chart}.bands.${bound[0]}` : [])),
    );
  });
}

function fireOf(figures: Figures, { charts: { fire } }: Battle): object {
  const [miss, test, loss] = bandsOf(figures, 'fire', [
    ['test', fire.bands.test],
    ['loss', fire.bands.loss],
  ]);
  const ranges = fire.ranges.map(({ from, modifier }, index) => {
    const next = fire.ranges.at(index + 1);
    return { from, to: next ? next.from - 1 : false, modifier: new Figure(figures.text, modifier, null) };
  });
  return { miss, test, loss, ranges: withLastFlag(ranges), rangesTag: figures.tag('charts.fire.ranges') };
}

function shockOf(figures: Figures, { charts: { shock }, rules }: Battle): object {
  const [defeat, repulse, success, breakthrough] = bandsOf(figures, 'shock', [
    ['repulse', shock.bands.repulse],
    ['success', shock.bands.success],
    ['breakthrough', shock.bands.breakthrough],
  ]);
  const ratios = shock.ratios.map(({ attack, defence, modifier }, index) => ({
    attack,
    defence,
    modifier: figures.at(`charts.shock.ratios.${index}`, modifier),
  }));
  const openFlank = rules.openFlank !== 0 && figures.at('charts.shock.openFlank');
  return { defeat, repulse, success, breakthrough, ratios, openFlank };
}

function forcedMarchOf(figures: Figures, { rules }: Battle): object {
  const within = figures.under(figures.markOf('charts.rules.forcedMarch'));
  return {
    tag: figures.tag('charts.rules.forcedMarch'),
    rate: within.at('charts.movement.forcedMarchRate', rules.forcedMarchRate),
    distance: within.at('charts.movement.forcedMarchDistance', rules.forcedMarchDistance),
  };
}

/** What the rulebook takes from a battle's charts. */
export function chartFacts(figures: Figures, battle: Battle): object {
  const { text } = figures;
  const { charts, rules } = battle;
  return {
    charts: figures.tree('charts'),
    terrains: TERRAINS.map((kind) => ({
      name: text.t(`terms.terrain.${kind}`),
      ...figures.tree(`charts.terrain.${kind}`),
    })),
    terrainWith: {
      allRound: terrainWith(figures, battle, 'allRound'),
      square: terrainWith(figures, battle, 'square'),
      blocksSight: terrainWith(figures, battle, 'blocksSight'),
    },
    commanderRoad: figures.at(
      charts.movement.commanderRoad === undefined ? 'charts.roads.road' : 'charts.movement.commanderRoad',
    ),
    march: rules.forcedMarch && forcedMarchOf(figures, battle),
    mixing: charts.stacking.mixedNationalities.map((id, index) =>
      figures.tagged(describeNationality(text, id), `charts.stacking.mixedNationalities.${index}`),
    ),
    fire: fireOf(figures, battle),
    shock: shockOf(figures, battle),
  };
}
