/**
 * The weights of the scripts, the plan and the search, in victory points unless they say otherwise. `npm run tune`
 * fits them by self-play, but these are set by hand:
 * - `garrison`, `unescorted`, `gunsLeft` and `gunsPull`, since fitted values leave guns alone and objectives empty;
 * - `poise` and `cavalryPull`, so that cavalry is held for a charge;
 * - `pursuit`, `squareCaution` and `squareCost`, which matter too seldom to be fitted;
 * - the plan's and the search's own, by matches of one value against another. `openFlank` and `straggling` keep lines
 *   and brigades together, and cost playing strength if raised.
 */
export const WEIGHTS = {
  // What losses and ground are worth.
  /** A point of strength times cohesion, while there is still a battle to fight. */
  power: 0.18,
  /** The share of routed units that run off the map. */
  flight: 0.9,
  /** The share of an elimination's points that disorder costs on the last turn, and what it costs more before. */
  lateDisorder: 0.17,
  earlyDisorder: 0.14,
  /** The share of its power that a disordered unit has lost. */
  disorderedPower: 0.38,
  /** The share of an objective's points that holding it is worth, on the last turn and long before. */
  lateSwing: 0.69,
  earlySwing: 0.087,
  /** Being pushed out of one's hex, apart from any step lost. */
  ground: 0.073,
  /** The further attack after a breakthrough, and a factor on that for a charge's pursuit. */
  exploitation: 0.54,
  pursuit: 2,

  // Missions. A pull is the worth of a movement point nearer the goal.
  // A caution is the share of the enemy's expected gain that counts.
  assaultPull: 0.12,
  assaultCaution: 0.027,
  defendPull: 0.067,
  defendCaution: 0.47,
  pressPull: 0.12,
  pressCaution: 0.041,
  /** The least caution of a unit that cannot attack. */
  helplessCaution: 0.39,
  /** The odds that a side needs to attack, if it holds the key point and the enemy has come on. */
  upperHand: 0.85,
  /** The odds that it needs otherwise. */
  forlornHope: 0.55,
  /** An attack under way goes on at this share of those odds. */
  persistence: 0.75,
  /** In movement points: the toll on a hex, for each hex that it lies outside a formation's lane. */
  offLane: 0.25,
  /** In movement points: for each hex that a foe stands from the key point, when choosing whom to drive off. */
  remoteFoe: 0.81,
  /** In movement points: the toll on a hex held by another formation, and on one held by the enemy. */
  friendsInTheWay: 6.7,
  foesInTheWay: 0.46,
  /** Shares of a mission's pull. */
  cavalryPull: 0.4,
  gunsPull: 1.2,
  disorderedPull: 0.32,
  lastTurnPull: 0.37,

  // A unit's hex.
  /** Near its formation, which then needs one order. */
  company: 0.0097,
  /** Two units in a hex share every bad result, and leave a gap in the line. */
  crowding: 0.51,
  /** For each point of the terrain's shock modifier. */
  cover: 0.027,
  /** A battery's next shots from a good site. */
  fieldOfFire: 0.55,
  /** Cavalry that has an enemy within a charge. */
  poise: 0.15,
  /** The caution of infantry that a charge could reach, and what a square costs it. */
  squareCaution: 0.5,
  squareCost: 0.05,
  /** A battery near the enemy with no troops in its hex. Those in front of it may be gone by the time that he moves. */
  unescorted: 0.5,
  /** A battery that its escort leaves by attacking. */
  gunsLeft: 1.5,
  /** A disordered unit out of contact. */
  respite: 0.21,
  /** A factor on the expected worth of a rally. */
  rest: 3.9,
  /** In points of modifier: what a first attacker hopes for from comrades who have yet to move. */
  hope: 0.8,
  /** The caution of a unit that could stand on an objective, or put troops and guns together. */
  garrison: 1,
  /** The share of its swing that an empty objective risks while no enemy is near. */
  unguarded: 0.21,

  // The enemy's attacks.
  /** What an attacker risks, on average, by the lighter and by the heavier result. */
  attackerLight: 0.89,
  attackerHeavy: 0.64,
  /** The chance that a foe who could join the strongest is activated with it, and is free to. */
  joining: 0.32,

  // Single decisions.
  /** What a shot must be worth to cost ordered guns half their move. */
  shot: 0.012,
  /** What an order is worth to a group on the march, against 1 in a fight. */
  marchOrder: 1.2,
  /** The least chance at which a group on the march, and one in a fight, takes its initiative test. */
  marchTest: 0.31,
  fightTest: 0.16,
  /** A turn of a reserve's fighting, for each point of strength, cohesion and charge above the ordinary. */
  punch: 0.11,

  // The search alone.
  /** The share of a mission's pull that counts beside the learned evaluation. */
  obedience: 0.5,
  /** Likewise, what a group's need of an order counts for. */
  orderObedience: 0.02,
  /** A battalion's flank that rests on friends; a gap between it and its brigade; and its having left the brigade. */
  dressing: 0.04,
  gap: 0.1,
  straggling: 0.3,
  /** Cavalry in woods or among buildings, from where it cannot charge. */
  closeGround: 0.25,
  /** The share of those four that counts in the decisions of an attack, such as where to advance. */
  postureInCombat: 0.7,
  /** A unit that the enemy could soon beat from the flank or rear. */
  openFlank: 0.5,
  /** A charge, which is what cavalry is held for. */
  charge: 0.25,
  /** Troops in the key point. */
  keyGarrison: 1,
  /** Troops in the hex that a player's mission names, as a factor on `keyGarrison`. */
  missionGarrison: 2,
  /** A unit next to the enemy, when its mission is to keep out of a fight. */
  unwantedContact: 1,
  /** What playing a special marker must gain over keeping it, since the position may change before it is drawn. */
  thrift: 0.25,
} as const;
