// The networks' input features. None names a hex, a unit or a side, so they serve for any battle. Most lie between 0
// and 1. `learned.json` holds the weights under these names, so a name is changed in both places.
import { indicesOf } from './network.ts';

/** The time left, the balance of the armies and the rule options, for one side. Every network reads them. */
// prettier-ignore
const SIDE_INPUTS = [
  'lastHour', 'lastTwoHours', 'lastFourHours', 'hoursLeft', 'lastTurn', 'markersToCome', 'enemyMarkersToCome',
  'balance', 'balanceToCome', 'smallArmy', 'holdsKeyPoint', 'initiativeEdge', 'orders',
  'frontZonesOnly', 'disorderedZones', 'disorderedAttacks', 'freeCavalry', 'support', 'easySuccess', 'rareBreakthrough',
] as const;

// prettier-ignore
const UNIT_INPUTS = [
  // What it is.
  'cavalry', 'heavy', 'guns', 'strength', 'cohesion', 'engagement', 'disordered', 'routed', 'square',
  'waiting', 'hoursAway',
  // Its orders.
  'markersLeft', 'demoralised', 'nearCommander', 'assaultMarker', 'salvoMarker', 'otherMarker',
  // Its ground and its neighbours.
  'cover', 'allRound', 'chargeGround', 'fromKeyPoint', 'onKeyPoint', 'runsOff', 'fromEdge',
  'stackStrength', 'doubled', 'withGuns', 'unescorted', 'friendsBeside', 'flanksHeld', 'rearHeld', 'zonesAround',
  'enemiesInFront', 'enemiesBehind', 'inContact', 'inZone', 'noExit', 'oneExit', 'noFreeExit', 'apart',
  // The balance around it.
  'friendsNear', 'friendsAbout', 'enemiesNear', 'enemiesAbout',
  // What the enemy could do to it.
  'worstRisk', 'allRisks', 'worstRiskSoon', 'allRisksSoon', 'pushedSoon', 'temptingSoon', 'worstModifier', 'threats',
  'rearOpen', 'bothOpen', 'chargeOpen', 'sidesOpen', 'noSafeExit',
  // A battery's next shot.
  'shot', 'targets',
  // What is left of the activation.
  'rallies', 'attacks', 'charges', 'attackWins', 'attackBreaks', 'attackRisk', 'attackOnGuns',
  'advances', 'advanceAmongEnemies', 'advanceAmongFriends', 'advanceCover', 'escortLeaves',
  'attacked', 'defenceFalls', 'defenceRisk', 'defenceTrapped',
] as const;

// prettier-ignore
const BODY_INPUTS = [
  'cavalry', 'fit', 'unrouted', 'waiting', 'broken', 'nearDemoralised', 'demoralised', 'groups', 'initiative',
  'fromKeyPoint', 'markers', 'markersLeft', 'acting', 'paired', 'orderedMoves', 'unorderedMoves', 'orderedMarch',
  'uncommitted', 'price', 'priceNextTurn',
  'bestGain', 'secondGain', 'bestGainSoon', 'secondGainSoon', 'thirdGainSoon', 'actingGain', 'targets', 'charges',
] as const;

/** From the point of view of the side that controls the objective. */
// prettier-ignore
const OBJECTIVE_INPUTS = [
  'keyPoint', 'cover', 'garrison', 'garrisonShaken', 'empty', 'openSoon', 'open', 'openToRiders', 'covered',
  'pushedSoon', 'pushed', 'falls', 'garrisonLeaves', 'fromEnemy', 'farFromEnemy', 'fromFriend',
  'friendsNear', 'friendsAbout', 'enemiesNear', 'enemiesAbout',
] as const;

/** Of the whole position, for the network that tells how uncertain the final margin is. */
const DOUBT_INPUTS = ['troops', 'risks', 'attacks', 'objectives', 'expected'] as const;

export const SIDE = indicesOf(SIDE_INPUTS);
export const UNIT = indicesOf(UNIT_INPUTS, SIDE_INPUTS.length);
export const BODY = indicesOf(BODY_INPUTS, SIDE_INPUTS.length);
export const OBJECTIVE = indicesOf(OBJECTIVE_INPUTS, SIDE_INPUTS.length);
export const DOUBT = indicesOf(DOUBT_INPUTS, SIDE_INPUTS.length);

const named = (own: readonly string[]): string[] => [...SIDE_INPUTS.map((name) => `side.${name}`), ...own];

/** By network. */
export const INPUT_NAMES = {
  unit: named(UNIT_INPUTS),
  body: named(BODY_INPUTS),
  objective: named(OBJECTIVE_INPUTS),
  doubt: named(DOUBT_INPUTS),
};
export type NetworkName = keyof typeof INPUT_NAMES;
