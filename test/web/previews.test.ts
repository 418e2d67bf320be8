import { expect, test } from 'vitest';
import { Brawler, PLAYERS } from '../../src/ai/index.ts';
import { readBattle, scenarioOf, withEdition, type Hex, type Side } from '../../src/battle/index.ts';
import {
  applyLegal,
  copyGame,
  deciders,
  decisionOf,
  DIE_FACES,
  FIRE_RESULTS,
  hexesAttacked,
  legalActions,
  PASS,
  Random,
  reactingHex,
  refusalOf,
  seedFrom,
  SHOCK_RESULTS,
  statusOf,
  UNSHOWN,
  viewOf,
  type Action,
  type Chance,
  type EventOf,
  type Game,
  type GameEvent,
} from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { percent, type Odds } from '../../src/web/play/decisions/odds.ts';
import {
  NOTHING,
  type DecisionContext,
  type Offer,
  type Preview,
  type Response,
} from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { secondEdition } from '../browser/support/fields.ts';
import {
  CUIRASSIERS,
  CUIRASSIERS_2,
  fight,
  HUSSARS,
  JAGERS,
  LIGNE,
  LIGNE_2,
  march,
  MILICE,
  STEVENART,
} from '../support/cast.ts';
import { STANDARD } from '../support/field.ts';

const text = createText('en');
const FACES = Array.from({ length: DIE_FACES }, (_, face) => face);
/** Passes any test, so that the roll after it is reached as previewed. */
const SURE = -99;

// prettier-ignore
const KINDS = [
  'breakthrough', 'charge', 'combat', 'counterCharge', 'counterShock', 'evade', 'fire', 'initiative', 'march',
  'reactionFire', 'route', 'salvo', 'second charge', 'square',
];

const SECOND_EDITION_KINDS = ['forced march', 'open flank', 'attack after a move', 'several hexes'];

type Roll = EventOf<'shock' | 'fire' | 'test'>;

/** A copy of the real game whose every die shows `face`. */
function loaded(game: Game, face: number) {
  const chance: Chance = { roll: () => face, draw: () => 0, copy: () => chance };
  return Object.assign(copyGame(game, chance), { events: [] as GameEvent[] });
}

/** A roll as the resolver makes it, once for each face of the die, in the terms of a preview. */
function resolved(play: (face: number) => Roll) {
  const rolls = FACES.map(play);
  const [roll] = rolls;
  const results = rolls.map((each) => (each.type === 'test' ? each.passed : each.result));
  const outcomes = { test: [true, false], fire: FIRE_RESULTS, shock: SHOCK_RESULTS }[roll.type];
  return {
    figures: roll.type === 'shock' ? [roll.attack, roll.defence] : roll.type === 'test' ? [roll.rating] : [],
    modifiers: roll.modifiers,
    faces: outcomes.map((outcome) => results.filter((result) => result === outcome).length),
  };
}

function previewed({ title, modifiers, outcomes }: Odds) {
  const figures = /: (\d+) against (\d+)/.exec(title) ?? /: (\d+) or less$/.exec(title);
  return {
    figures: figures?.slice(1).map(Number) ?? [],
    modifiers,
    faces: outcomes.map(({ chance }) => Math.round(chance * DIE_FACES)),
  };
}

/** Each wanted roll that `play` comes to, with every other die passing. */
function rollsOf(
  game: Game,
  play: (copy: Game & { events: GameEvent[] }) => void,
  wanted: (roll: Roll) => boolean,
) {
  const rolls = (dice: (index: number) => number) => {
    const copy = loaded(game, 0);
    let index = 0;
    copy.chance.roll = () => dice(index++);
    play(copy);
    return copy.events.filter((event): event is Roll => 'roll' in event);
  };
  return rolls(() => SURE).flatMap((roll, index) =>
    wanted(roll) ? [resolved((face) => rolls((other) => (other === index ? face : SURE))[index])] : [],
  );
}

/** Declines each reaction up to the roll, but for `taken` in the hex `at`. */
function react(game: Game & { events: GameEvent[] }, taken?: 'square' | 'counterCharge', at?: Hex) {
  while (game.play.attack && !game.events.some(({ type }) => type === 'shock')) {
    const [side] = deciders(game);
    const answers = legalActions(game, side);
    const takes = decisionOf(game)!.kind === taken && reactingHex(game) === at;
    applyLegal(game, side, takes ? [...answers].at(-1)! : PASS);
  }
}

const isShock = (roll: Roll) => roll.type === 'shock';
const isTest = (kind: string) => (roll: Roll) => roll.type === 'test' && roll.kind === kind;

/** The hexes that the resolver rolls against, if none reacts. */
function hexesStruck(game: Game, declare: (copy: Game) => void) {
  const copy = loaded(game, SURE);
  declare(copy);
  react(copy);
  const { target, others = [] } = copy.events.find((event) => event.type === 'shock')!;
  return [target, ...others];
}

/** The hexes that a preview's arrows strike, the named one first. */
function hexesAimedAt(arrows: Preview['arrows'] = []) {
  return [
    ...new Set(
      arrows.filter(({ kind }) => kind === 'attack' || kind === 'owed').map(({ hexes }) => hexes.at(-1)!),
    ),
  ];
}

/** The shock, the same against each square that may be formed, and each engagement test. */
function attackRolls(game: Game, declare: (copy: Game) => void) {
  const attack = (square?: Hex) => (copy: Game & { events: GameEvent[] }) => {
    declare(copy);
    react(copy, 'square', square);
  };
  const squares = hexesStruck(game, declare).filter(
    (hex) => rollsOf(game, attack(hex), isTest('square')).length > 0,
  );
  return [
    ...rollsOf(game, attack(), isShock),
    ...squares.flatMap((hex) => rollsOf(game, attack(hex), isShock)),
    ...rollsOf(game, attack(), isTest('engagement')),
  ];
}

/** The rolls that the resolver makes for an action, in the order in which the screen lists them. */
function rollsFor(game: Game, side: Side, action: Action) {
  const alone = (copy: Game) => applyLegal(copy, side, action);
  switch (action.type) {
    case 'fire':
      return rollsOf(game, alone, (roll) => roll.type === 'fire').slice(0, 1);
    case 'salvo':
      return action.units.flatMap((unit) =>
        rollsOf(game, alone, (roll) => isTest('salvo')(roll) && 'units' in roll && roll.units[0] === unit),
      );
    case 'shock':
      return attackRolls(game, alone);
    case 'charge':
      // The first attack listed is the least that the rules allow.
      return attackRolls(game, (copy) => {
        alone(copy);
        applyLegal(copy, side, PASS);
        const options = [...legalActions(copy, side)];
        applyLegal(
          copy,
          side,
          options.find((each) => each.type === 'shock' && each.target === action.target)!,
        );
      });
    default:
      return [];
  }
}

function reactionRolls(game: Game, side: Side, offer: Offer) {
  const { kind } = decisionOf(game)!;
  const asItStands = rollsOf(game, (copy) => react(copy), isShock);
  if (kind === 'square' || kind === 'counterCharge') {
    const taken = (wanted: (roll: Roll) => boolean) =>
      rollsOf(game, (copy) => react(copy, kind, reactingHex(game)), wanted);
    return [...taken(isTest(kind)), ...taken(isShock), ...asItStands];
  }
  const shots = (offer.choices ?? []).flatMap(({ response }) =>
    response.kind === 'act' ? rollsFor(game, side, response.action) : [],
  );
  return [...shots, ...asItStands];
}

function waysOf(game: Game, side: Side, actions: readonly Action[]) {
  return actions.map((action) => {
    const before = game.events!.length;
    applyLegal(game, side, action);
    return game
      .events!.slice(before)
      .flatMap((event) =>
        event.type === 'moved' ? [[...(event.from === null ? [] : [event.from]), ...event.path]] : [],
      );
  });
}

/** Holds all that a prompt shows, over a run of clicks, to the resolver. Notes each kind of preview that it meets. */
function checkPrompt(game: Game, side: Side, random: Random, met: Set<string>) {
  const { kind } = decisionOf(game)!;
  const [view, shown] = [viewOf(game, side), viewOf(game, null)];
  const contextAt = (selection = NOTHING): DecisionContext => ({ side, view, shown, selection, text });

  const checkOdds = ({ odds = [], arrows }: Partial<Preview>, action: Action) => {
    if (action.type === 'shock') {
      const struck = hexesStruck(game, (copy) => applyLegal(copy, side, action));
      expect(hexesAimedAt(arrows)).toEqual(struck);
      if (struck.length > 1) met.add('several hexes');
      if (odds[0].modifiers.some(({ reason }) => reason === 'openFlank')) met.add('open flank');
    }
    // A unit whose orders are secret is shown the test that it would take without any.
    const supposed = 'units' in action && action.type === 'shock' && kind === 'combat';
    const copy = copyGame(game);
    if (supposed && action.units.some((unit) => statusOf(shown, unit) === UNSHOWN))
      copy.secrets[side] = { ...game.secrets[side]!, groups: [] };
    expect(odds.map(previewed), `${kind}: ${odds[0]?.title}`).toEqual(rollsFor(copy, side, action));
    const joins =
      action.type === 'charge' &&
      game.play.activation!.charges.some(({ target }) => target === action.target);
    met.add(joins ? 'second charge' : action.type === 'shock' ? kind : action.type);
  };
  /** The odds shown for a move are those of an attack that its stack can then declare. */
  const checkProspect = ({ odds = [], arrows }: Preview, move: Action & { type: 'move' }) => {
    if (odds.length === 0) return;
    const after = loaded(game, SURE);
    applyLegal(after, side, move);
    // Another unit may have to move first.
    if (refusalOf(after, side, PASS)) return;
    applyLegal(after, side, PASS);
    const aimed = hexesAimedAt(arrows);
    const from = arrows.filter(({ kind }) => kind === 'attack').map(({ hexes }) => hexes[0]);
    const attacks = [...legalActions(after, side)].filter(
      (each) =>
        each.type === 'shock' &&
        each.target === aimed[0] &&
        each.units.every((unit) => from.includes(after.position.hex[unit])),
    );
    const outcomes = attacks.map((attack) => ({
      roll: rollsFor(after, side, attack)[0],
      hexes: hexesStruck(after, (copy) => applyLegal(copy, side, attack)),
    }));
    expect(outcomes).toContainEqual({ roll: previewed(odds[0]), hexes: aimed });
    met.add('attack after a move');
  };
  const checkHover = (preview: Preview, response: Response) => {
    if (response.kind === 'select') {
      if (preview.odds?.length) expect(offerOf(contextAt(response.selection)).odds).toEqual(preview.odds);
    } else if (response.kind === 'march' || (response.kind === 'act' && response.action.type === 'move')) {
      const actions = response.kind === 'march' ? response.actions : [response.action];
      const ways = waysOf(loaded(game, 0), side, actions);
      ways.forEach((taken, place) => expect(taken).toContainEqual(preview.arrows[place].hexes));
      met.add(response.kind === 'march' ? 'march' : 'route');
      if (response.kind === 'march') return;
      const moved = loaded(game, 0);
      applyLegal(moved, side, response.action);
      const isForced = moved.events.some((event) => event.type === 'moved' && event.forced);
      expect(preview.arrows[0].kind).toBe(isForced ? 'forced' : 'move');
      if (isForced) met.add('forced march');
      checkProspect(preview, response.action);
    } else if (response.kind === 'act') checkOdds(preview, response.action);
  };

  for (let click = 0, context = contextAt(); click < 3; click++) {
    const offer = offerOf(context);
    if (['evade', 'square', 'counterCharge', 'reactionFire'].includes(kind)) {
      expect(offer.odds!.map(previewed), kind).toEqual(reactionRolls(game, side, offer));
      expect(hexesAimedAt(offer.arrows)).toEqual(hexesAttacked(game.play.attack!));
      met.add(kind);
    }
    for (const { id, label, response } of offer.choices ?? []) {
      if (response.kind !== 'act' || refusalOf(view, side, response.action)) continue;
      if (id === 'roll') checkOdds(offer, response.action);
      if (response.action.type !== 'test') continue;
      const [{ faces }] = rollsOf(
        game,
        (copy) => applyLegal(copy, side, response.action),
        isTest('initiative'),
      );
      expect(label).toContain(`(${percent(text, faces[0] / DIE_FACES)})`);
      met.add('initiative');
    }
    const lit = (offer.highlights ?? [])
      .filter((highlight) => highlight.kind !== 'noted')
      .map(({ hex }) => hex);
    const pointed =
      context.selection.mode === 'march'
        ? [random.below(game.battle.grid.size)]
        : random.shuffled(lit).slice(0, 3);
    for (const hex of pointed) {
      const [preview, response] = [offer.preview?.(hex), offer.pick?.(hex, null)];
      if (preview && response) checkHover(preview, response);
    }

    // Charges are rare among a counter's hexes, so they are followed first.
    const charges = (offer.highlights ?? []).filter((highlight) => highlight.kind === 'charge');
    const ready = (offer.ready ?? []).filter((unit) => view.position.hex[unit] >= 0);
    const responses =
      charges.length > 0
        ? charges.map(({ hex }) => offer.pick!(hex, null))
        : [
            ...pointed.map((hex) => offer.pick?.(hex, null)),
            ...ready.map((unit) => offer.pick?.(view.position.hex[unit], unit)),
            ...[...(offer.counters ?? []), ...(offer.choices ?? [])].map(({ response }) => response),
          ];
    const selections = responses.filter((response) => response?.kind === 'select');
    if (selections.length === 0) return;
    context = contextAt(random.pick(selections).selection);
  }
}

test.each(['first', 'second'] as const)(
  'in seeded games of the %s edition, every preview is what the resolver then uses',
  (edition) => {
    const battle = readBattle(withEdition(STANDARD.data, edition));
    const kinds = [...KINDS, ...(edition === 'second' ? SECOND_EDITION_KINDS : [])].sort();
    const met = new Set<string>();
    for (let number = 0; number < 4 || (met.size < kinds.length && number < 40); number++) {
      const random = Random.from(`previews ${number}`);
      const scenario = scenarioOf(battle, number % 2 ? 'QB2' : 'QB1')!;
      const table = Table.start(battle, scenario, seedFrom(`previews ${number}`));
      const player = number % 4 < 3 ? new Brawler(random.fork()) : PLAYERS.recruit(random.fork());
      for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
        const { game } = table.record;
        // Later games are played only for the rare kinds, so few of their moves are checked.
        const isRoutine = decisionOf(game)!.kind === 'move' && game.play.activation!.charges.length === 0;
        if (!isRoutine || random.below(number < 4 ? 3 : 20) === 0) checkPrompt(game, side, random, met);
        table.act(side, player.decide(table.view(side), side));
      }
    }
    expect([...met].sort()).toEqual(kinds);
  },
  600_000,
);

/** Checks a prompt over many runs of clicks. */
function kindsMetAt(game: Game) {
  const [met, random] = [new Set<string>(), Random.from('several hexes')];
  for (let run = 0; run < 8; run++) checkPrompt(game, deciders(game)[0], random, met);
  return [...met];
}

test('a charge that takes in a second hex shows each square, and each hex’s reaction its own odds', () => {
  const d = march(
    {
      [CUIRASSIERS]: '1513 N',
      [CUIRASSIERS_2]: '1312 N',
      [JAGERS]: '1212 S',
      [MILICE]: '1211 S',
      [STEVENART]: '1211 S',
    },
    { edit: secondEdition },
  );
  d.charge(CUIRASSIERS, '1212', '1313', 'N').pass();
  expect(kindsMetAt(d.game)).toContain('several hexes');
  d.shock([CUIRASSIERS, CUIRASSIERS_2], '1212');
  expect(kindsMetAt(d.game)).toEqual(['square']);
  expect(kindsMetAt(d.pass().game)).toEqual(['square']);
  expect(kindsMetAt(d.pass().game)).toEqual(['reactionFire']);
});

test('cavalry in a hex taken in is shown the odds of the whole attack', () => {
  const d = fight(
    { [LIGNE]: '1312 N', [LIGNE_2]: '1313 N', [JAGERS]: '1212 S', [HUSSARS]: '1211 S' },
    { edit: secondEdition },
  );
  expect(kindsMetAt(d.shock([LIGNE, LIGNE_2], '1212').game)).toEqual(['evade']);
});
