import type { Hex } from '../../../battle/index.ts';
import type { GameRecord } from '../../../record/index.ts';
import type { Mistake, Review, TurningPoint } from '../../../review/index.ts';
import type { GameEvent, View } from '../../../rules/index.ts';
import type { Text } from '../../../text/index.ts';
import { focusOn } from '../../board/focus.ts';
import type { ArrowScene, GhostScene, Scene } from '../../board/index.ts';
import { sceneOf } from '../../play/map/scene.ts';
import { focusOf, overviewOf } from '../replay/focus.ts';
import { momentAfter, type Moment } from '../replay/moments.ts';
import type { ShownFinding } from './use-shown-finding.ts';

/** What the map shows for a finding. */
interface FindingScene {
  readonly view: View;
  readonly scene: Scene;
  /** How many entries come before the decision that "try again" returns to. */
  readonly after: number;
}

/** In hexes: how much is kept in view around a mistake. */
const MARGIN = 1;

function plainScene(
  view: View,
  focus: readonly Hex[],
  highlighted: readonly Hex[] = [],
  news: readonly GameEvent[] = [],
): Scene {
  return {
    ...sceneOf({ view, offer: undefined, preview: null, news, highlighted, focus: focusOn(focus) }),
    moves: [],
  };
}

function sceneOfMistake({ game }: GameRecord, mistake: Mistake, showsBetter: boolean): FindingScene {
  const { played, better, reason, units, entry } = mistake;
  const { battle, scenario } = game;
  const view: View = {
    battle,
    scenario,
    ...(showsBetter ? better : played).situation,
    secrets: [null, null],
    side: null,
  };
  const arrowsOf = (kind: ArrowScene['kind'], ways: readonly (readonly Hex[])[] = []): ArrowScene[] =>
    ways.map((hexes) => ({ kind, hexes }));
  const { type } = played.action!;
  const made = arrowsOf(type === 'shock' ? 'attack' : type === 'fire' ? 'fire' : 'move', played.ways);
  const [proposed, threats] = [arrowsOf('proposed', better.ways), arrowsOf('threat', reason.ways)];
  const { hex, facing } = better.situation.position;
  const ghosts = units.flatMap((unit): GhostScene[] =>
    hex[unit] >= 0 && hex[unit] !== view.position.hex[unit]
      ? [{ unit, hex: hex[unit], facing: facing[unit] }]
      : [],
  );
  const concerned = [...units, ...(reason.units ?? [])];
  const highlighted = [reason.hex ?? -1, ...concerned.map((unit) => view.position.hex[unit])].filter(
    (each) => each >= 0,
  );
  const all = [...made, ...threats, ...proposed];
  const focus = [...highlighted, ...ghosts.map((ghost) => ghost.hex), ...all.flatMap(({ hexes }) => hexes)];
  // A change of facing has no path to draw, so the compass shows the facing.
  const turn =
    better.action && 'facing' in better.action && hex[units[0]] === played.situation.position.hex[units[0]]
      ? better.action
      : null;
  const compass = turn && { hex: hex[units[0]], facings: [turn.facing], suggested: turn.facing };
  const scene = plainScene(
    view,
    [...new Set(focus.flatMap((each) => [each, ...battle.grid.within(each, MARGIN)]))],
    [...new Set(highlighted)],
  );
  return {
    view,
    scene: {
      ...scene,
      // A counter that has acted is paler, and would pass for a ghost.
      counters: scene.counters.map((counter) => ({ ...counter, emphasis: 'none' })),
      arrows: showsBetter ? proposed : all,
      ghosts,
      compass,
      focus: { ...scene.focus, isClose: true },
    },
    after: entry,
  };
}

function sceneOfTurningPoint(
  text: Text,
  moments: readonly Moment[],
  { from, entry }: TurningPoint,
): FindingScene {
  const passed = moments.slice(momentAfter(moments, from.entry + 1) + 1, momentAfter(moments, entry + 1) + 1);
  const { view } = moments[momentAfter(moments, entry + 1)];
  const attacks = passed.flatMap((moment) => moment.attacks);
  const struck = attacks.flatMap(({ hexes }) => hexes);
  const focus = struck.length > 0 ? struck : passed.flatMap((moment) => focusOf(text, moment));
  const scene = plainScene(
    view,
    focus,
    [],
    passed.flatMap(({ events }) => events),
  );
  return { view, scene: { ...scene, arrows: [...scene.arrows, ...attacks] }, after: from.entry + 1 };
}

/** With no finding, the end of the game. With one that the review has yet to reach, the game at its entry. */
export function sceneOfFinding(
  text: Text,
  record: GameRecord,
  moments: readonly Moment[],
  review: Review | null,
  shownFinding: ShownFinding | null,
): FindingScene {
  const { kind, entry, better = false } = shownFinding ?? { kind: 'point', entry: record.entries.length - 1 };
  const mistake = kind === 'mistake' && review?.mistakes.find((each) => each.entry === entry);
  if (mistake) return sceneOfMistake(record, mistake, better);
  const turning = kind === 'turning' && review?.turningPoints.find((each) => each.entry === entry);
  if (turning) return sceneOfTurningPoint(text, moments, turning);
  const at = momentAfter(moments, entry + 1);
  const { view, events, attacks, after } = moments[at];
  const scene = plainScene(view, overviewOf(moments, at), [], events);
  return { view, scene: { ...scene, arrows: [...scene.arrows, ...attacks] }, after };
}
