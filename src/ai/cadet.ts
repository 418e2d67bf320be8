import { NO_HEX, type Side, type Unit } from '../battle/index.ts';
import { decisionOf, PASS, refusalOf, type Action, type Random, type Situation } from '../rules/index.ts';
import { best } from './judgement/best.ts';
import { distanceToNearest, whereabouts } from './judgement/forces.ts';
import { keyPointOf } from './judgement/key-point.ts';
import type { Doctrine } from './judgement/mission.ts';
import { Recruit, type MovementToPlan } from './recruit.ts';
import { ableUnits } from './scripts/activation-facts.ts';
import { bestShocks } from './scripts/combat.ts';
import { scriptedMoves } from './scripts/movement.ts';
import type { Moves } from './search/moves.ts';

/** Its least caution: the share of a danger that it counts, when it sees one. */
const CAUTION = 0.6;
/** It sees no danger in troops farther than this from the formation, unless they are near the key point. */
const HORIZON = 4;
/** Of the units that are near the enemy but not next to him, it forgets to move one in so many. */
const FORGETS = 3;
/** What an attack must promise, in points. */
const SURE_THING = 0.25;

/**
 * A beginner. It follows its plan as the recruit does, but overrates the risks that it sees and overlooks others. It
 * attacks only at good odds, takes no initiative test but a special marker's, and pays for no reserve.
 */
export class Cadet extends Recruit {
  constructor(random: Random) {
    super(random, (planned) => (s, side, formation) => {
      const mission = planned(s, side, formation);
      return { ...mission, caution: Math.max(CAUTION, mission.caution) };
    });
  }

  protected override choose(view: Situation, side: Side, doctrine: Doctrine): Action {
    const { kind } = decisionOf(view)!;
    const mayPass = !refusalOf(view, side, PASS);
    if (mayPass && ['status', 'breakthrough', 'counterCharge', 'counterAdvance'].includes(kind)) return PASS;
    if (mayPass && kind === 'combat')
      return best(bestShocks(view), ({ gain }) => gain, SURE_THING)?.action ?? PASS;
    const action = super.choose(view, side, doctrine);
    return action.type === 'orders' ? { ...action, reserves: [] } : action;
  }

  protected override planMoves({ start, facts, random }: MovementToPlan): Moves {
    const units = ableUnits(start);
    const fromEnemy = (unit: Unit): number => distanceToNearest(start, whereabouts(start, unit), facts.foes);
    const key = keyPointOf(start);
    const isByKeyPoint = (unit: Unit, distance: number): boolean =>
      key !== NO_HEX && start.battle.grid.distance(key, whereabouts(start, unit)) <= distance;
    const isSeen = (foe: Unit): boolean =>
      isByKeyPoint(foe, 2 * HORIZON) ||
      units.some(
        (unit) => start.battle.grid.distance(whereabouts(start, unit), start.position.hex[foe]) <= HORIZON,
      );
    const isForgotten = (unit: Unit): boolean =>
      start.position.hex[unit] >= 0 &&
      !isByKeyPoint(unit, 2) &&
      fromEnemy(unit) > 1 &&
      fromEnemy(unit) <= HORIZON &&
      random.below(FORGETS) === 0;
    const remembered = units.filter((unit) => !isForgotten(unit));
    return scriptedMoves(start, { ...facts, foes: facts.foes.filter(isSeen) }, remembered);
  }
}
