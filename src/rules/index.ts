export * from './core/actions.ts';
export * from './core/army-plan.ts';
export * from './core/chance.ts';
export * from './core/events.ts';
export * from './core/refusals.ts';
export * from './core/state.ts';
export {
  firstUnit,
  heldMask,
  inEnemyFrontZone,
  inEnemyZone,
  isHeld,
  isHeldBy,
  NO_UNIT,
  unitsIn,
  zoneMask,
  zonesIn,
} from './core/cells.ts';
export { foldEvent } from './core/changes.ts';
export {
  hasEnemyWithin,
  hasSquare,
  hexesOf,
  hexesOnMap,
  inGoodOrder,
  isUnrouted,
  isTroops,
  boundsOf,
  ratingsOf,
  unroutedUnits,
} from './core/counters.ts';
export { chanceAtMost, chanceToPass, type Test } from './core/dice.ts';
export {
  directionsBeside,
  facingsToward,
  frontOf,
  frontWith,
  isInFront,
  neighboursOf,
} from './core/facing.ts';
export { ascending, countOf, firstOf, lowest, sameList } from './core/lists.ts';
export {
  ACTED,
  chosenUnits,
  isMarked,
  isSpecial,
  profileOf,
  TESTED,
  whyTooManyStrikers,
} from './core/marks.ts';
export {
  copyPosition,
  emptyPosition,
  place,
  setSquare,
  setStep,
  startingPosition,
  withUnitAt,
  withUnitLifted,
} from './core/position.ts';

export { unitsActivatedBy } from './command/activation.ts';
export { commanderDestinations } from './command/commanders.ts';
export { formGroups, groupOf, groupsOf, type Group } from './command/groups.ts';
export { initiativeTest, testOptions } from './command/initiative-test.ts';
export { pickOptions } from './command/initiative.ts';
export { formationsOfPair, markersDue, markersOf, reservePrice, usesLeft } from './command/markers.ts';
export { NO_ORDERS, orderOptions } from './command/orders.ts';
export { fitsProfile, unitsInProfile } from './command/profile.ts';
export { salvoOptions } from './command/salvo.ts';
export { isOrdered, statusOf } from './command/status.ts';

export { allowanceOf } from './movement/allowance.ts';
export { chargeOptions, type ChargeOption } from './movement/charge.ts';
export { forcedMarchBar, type ForcedMarchBar } from './movement/forced-march.ts';
export { entryHexes } from './movement/entry.ts';
export { destinations, forcedDestinations, fullReach, moveFacings, routeTo } from './movement/move.ts';
export { squareOptions } from './movement/square.ts';
export { filledUp, isLegalStack, weakestFirst } from './movement/stacking.ts';
export { canMove, movers } from './movement/step.ts';

export { fireModifier, fireOdds, firers, fireTargets } from './artillery/fire.ts';
export { hasSight, isInArc, isWithinArc } from './artillery/sight.ts';

export { advanceFacings, advanceOpenings, advanceOptions, type AdvanceOpening } from './shock/advance.ts';
export { declaredAttack, engagementTests, plainAttack } from './shock/attack.ts';
export {
  chargersOn,
  mayStrike,
  shockOptions,
  targetsOf,
  whyNotEndCombat,
  whyNotShock,
  whyUnfit,
  type ShockOption,
} from './shock/declare.ts';
export { attackersOn, hexesAttacked, unitsAttacked } from './shock/duty.ts';
export { followUpAttack, followUpOptions, mustPursue } from './shock/follow-up.ts';
export { groundModifier, shockModifier, type Attackers, type Defenders } from './shock/modifier.ts';
export {
  attackersOf,
  chanceToWin,
  chargeBonus,
  defendersOf,
  shockOdds,
  strengthOf,
  supportOf,
  shockTotals,
  type ShockOdds,
} from './shock/odds.ts';
export { counterChargeTest, evasions, reactingHex, reactionTargets, squareTest } from './shock/reactions.ts';

export { mayRally, rallyTest } from './results/rally.ts';
export { recoilPaths, stillRecoiling, type RecoilPath } from './results/recoil.ts';
export { countUnits, pointsOf, scoreOf, winnerOf } from './results/victory.ts';

export { apply, applyLegal } from './play/apply.ts';
export { refusalOf } from './play/check.ts';
export { activationKey, deciders, decisionOf, isDeciding, isOver } from './play/decision.ts';
export { copyGame, newGame } from './play/game.ts';
export { forcedAction, legalActions } from './play/legal.ts';
export { sampleGame } from './play/sample.ts';
export { deployedHexes, offersChoice } from './play/settle.ts';
export { isSecret, isSeenBy, viewOf, type View } from './play/view.ts';
