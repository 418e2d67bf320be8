import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALLIED, FACINGS, FRENCH, POINT, standardBattle, type Side } from '../../src/battle/index.ts';
import { formsOf } from '../../src/record/index.ts';
import {
  allowanceOf,
  chanceToPass,
  declaredAttack,
  DIE_FACES,
  forcedDestinations,
  hasSight,
  inEnemyZone,
  initiativeTest,
  neighboursOf,
  orderOptions,
  PASS,
  pointsOf,
  shockOdds,
  squareTest,
  whyNotShock,
  whyUnfit,
  type Action,
  type GameEvent,
  type ShockOdds,
  type View,
} from '../../src/rules/index.ts';
import { createText, LANGUAGES, wordingIn } from '../../src/text/index.ts';
import { act, NOTHING, select, type Response } from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { withFacing } from '../../src/web/tutorial/facing.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { nextClickOf } from '../../src/web/tutorial/next-click.ts';
import { Walkthrough } from '../../src/web/tutorial/walkthrough.ts';

const lesson = readLesson();
const { battle, scenario } = lesson;
const { charts, rules } = battle;
const { steps } = new Walkthrough(lesson);
const forms = formsOf(battle);
const hex = (name: string) => battle.grid.parse(name);
const unit = (id: string) => battle.units.findIndex((each) => each.id === id);
const stepOf = (id: string) => steps.find((step) => step.id === id)!;
const move = (id: string, to: string, facing: string) =>
  forms.action.read({ type: 'move', units: [id], to, facing });
const FOOT = ['grenadiers', 'voltigeurs'];

function openAt(id: string): Walkthrough {
  const walkthrough = new Walkthrough(lesson);
  while (walkthrough.step!.id !== id) walkthrough.playStep();
  return walkthrough;
}

const viewAt = (id: string): View => openAt(id).table.view(FRENCH);

/** The fight for the crossroads as the lesson warns against it. */
function facingMilitie(): View {
  const { table } = openAt('help');
  expect(table.act(FRENCH, move('voltigeurs', '0604', 'N'))).toBeNull();
  return table.view(FRENCH);
}

/** What an event adds to the story, if anything. */
function told(event: GameEvent): string[] {
  const named = forms.event.write(event);
  switch (named.type) {
    case 'marker':
      return [`${named.how} ${named.marker}`];
    case 'test':
      return [`${named.units.join()} ${named.passed ? 'pass' : 'fail'} ${named.kind}`];
    case 'fire':
      return [`fire at ${named.target}: ${named.result}`];
    case 'shock':
      return [`shock at ${[named.target, ...(named.others ?? [])].join()}: ${named.result}`];
    case 'eliminated':
      return [`${named.unit} eliminated`];
    case 'step':
      return [`${named.unit} ${named.step}`];
    case 'moved':
      return [`${named.units.join()} ${named.forced ? 'forced march' : named.how} ${named.path.at(-1)}`];
    case 'square':
    case 'control':
      return [`${named.type} ${named.hex}`];
    default:
      return [];
  }
}

/** What each step brings about, with some tasks done in another way. */
function story(instead: Record<string, Action> = {}): Record<string, string[]> {
  const walkthrough = new Walkthrough(lesson);
  const lines = steps.map(({ id }) => {
    const before = walkthrough.table.events(null).length;
    walkthrough.playStep(instead[id]);
    return [id, walkthrough.table.events(null).slice(before).flatMap(told)] as const;
  });
  expect(walkthrough.step).toBeUndefined();
  return Object.fromEntries(lines.filter(([, events]) => events.length > 0));
}

const STORY = {
  pick: ['picked leblanc'],
  march: ['grenadiers move 0506'],
  halt: ['grenadiers move 0705'],
  flank: ['fusiliers move 0706'],
  guns: ['art-leblanc move 0704'],
  forced: ['voltigeurs forced march 0905'],
  end: ['drawn de-wit'],
  enemy: [
    'militie move 0504',
    'art-de-wit move 0506',
    'drawn golding',
    'dragoons move 0508',
    'drawn leblanc',
  ],
  fire: ['fire at 0505: test', 'linie fail fire', 'linie disordered'],
  close: ['grenadiers move 0605'],
  help: ['voltigeurs move 0604'],
  shock: [
    'fire at 0605: miss',
    'shock at 0505,0506: success',
    'art-de-wit eliminated',
    'linie recoil 0404',
    'linie pass shock',
  ],
  advance: ['voltigeurs advance 0505', 'control 0505', 'drawn lejaune'],
  initiative: ['cuirassiers pass initiative'],
  charge: ['cuirassiers charge 0702'],
  strike: [
    'jagers fail square',
    'jagers disordered',
    'shock at 0602: breakthrough',
    'jagers routed',
    'jagers run 0402',
  ],
  rout: [
    'cuirassiers advance 0602',
    'cuirassiers fail afterCharge',
    'cuirassiers disordered',
    'drawn golding',
  ],
  charged: ['dragoons charge 0707'],
  square: [
    'fusiliers pass square',
    'square 0706',
    'shock at 0706: repulse',
    'dragoons recoil 0607',
    'dragoons pass shock',
    'dragoons fail afterCharge',
    'dragoons disordered',
    'drawn lejaune',
  ],
  rest: ['cuirassiers pass rally', 'cuirassiers goodOrder', 'last de-wit', 'jagers run 0104'],
};

describe('the story', () => {
  // After a change to the rules or the battle, `tsx scripts/lesson-seed.ts` finds a seed that tells it again.
  test('happens on the engine as the lesson tells it', () => expect(story()).toEqual(STORY));

  test('is the same whatever facing the learner is allowed', () => {
    const variants = steps.flatMap(({ id, task }) => {
      if (!task || !('action' in task) || !('facing' in task.action)) return [];
      const { action, facings = FACINGS } = task;
      return facings
        .map((facing) => ({ ...action, facing }))
        .filter((faced) => task.gesture === 'redo' || !openAt(id).table.act(FRENCH, faced))
        .map((faced) => ({ [id]: faced }));
    });
    expect(variants.length).toBeGreaterThan(30);
    for (const variant of variants) expect(story(variant), JSON.stringify(variant)).toEqual(STORY);
  });

  test('is right about the ground', () => {
    expect(hasSight(viewAt('pick'), hex('1004'), hex('0505'))).toBe(false);
    expect(hasSight(viewAt('end'), hex('0704'), hex('0505'))).toBe(true);
    const { terrain } = battle.ground;
    expect(terrain[viewAt('groups').position.hex[unit('voltigeurs')]]).toBe('woods');
  });

  test('is right about who has a zone of control', () => {
    const { position } = viewAt('undo');
    const marked = stepOf('undo').hexes;
    expect(marked).toEqual(neighboursOf(battle, hex('0505')));
    expect(marked.filter((each) => inEnemyZone(position, each, FRENCH))).toEqual(marked);
    expect(inEnemyZone(position, hex('0705'), FRENCH)).toBe(false);

    const inZone = (id: string, name: string, side: Side) =>
      inEnemyZone(viewAt(id).position, hex(name), side);
    // Next to the Linie and the guns, before and after the Linie is disordered.
    expect([inZone('fire', '0605', FRENCH), inZone('steps', '0605', FRENCH)]).toEqual([true, false]);
    // Next to the Fusiliers, before and after they form square.
    expect([inZone('square', '0806', ALLIED), inZone('held', '0806', ALLIED)]).toEqual([true, false]);
  });

  test('is right that the forced march adds hexes', () => {
    const view = viewAt('forced');
    expect(forcedDestinations(view, [unit('voltigeurs')])).toContain(hex('0905'));
  });

  test('is right that facing decides what an attack takes in', () => {
    const takenIn = (view: View, attackers: string[]) =>
      declaredAttack(view, attackers.map(unit), hex('0505')).others.map((each) => battle.grid.name(each));
    expect(takenIn(viewAt('duty'), ['grenadiers'])).toEqual([]);
    expect(takenIn(viewAt('help'), ['grenadiers'])).toEqual(['0506']);
    expect(takenIn(facingMilitie(), FOOT)).toEqual(['0504', '0506']);
    expect(takenIn(viewAt('shock'), FOOT)).toEqual(['0506']);
  });

  test('is right that disordered troops cannot attack, and that cavalry must charge', () => {
    expect(whyUnfit(viewAt('steps'), unit('linie'))).toBe('disordered');
    expect(whyUnfit(viewAt('rest'), unit('cuirassiers'))).toBe('disordered');
    expect(whyUnfit(viewAt('last'), unit('cuirassiers'))).toBeNull();

    const { table } = openAt('charge');
    expect(table.act(FRENCH, move('cuirassiers', '0702', 'N'))).toBeNull();
    expect(whyNotShock(table.view(FRENCH), [unit('cuirassiers')], hex('0602'))).toBe('cavalryMustCharge');
  });

  test('keeps the chapters of release 0.1, which a browser’s history may name', () => {
    const kept = 'counters orders cup moving fire shock charge square rally victory'.split(' ');
    expect(lesson.chapters.map(({ id }) => id)).toEqual(expect.arrayContaining(kept));
  });

  test('can be taken up at any chapter', () => {
    lesson.chapters.forEach(({ steps: [first] }, chapter) => {
      const walkthrough = new Walkthrough(lesson, chapter);
      expect([walkthrough.chapter, walkthrough.step]).toEqual([chapter, first]);
      expect(walkthrough.table.view(FRENCH).position).toEqual(viewAt(first.id).position);
    });
  });
});

describe('the words', () => {
  const percent = (chance: number) => Math.round(chance * 100);
  const wins = ({ chances }: ShockOdds) => percent(chances.success + chances.breakthrough);

  function oddsOf(view: View, attackers: string[], target: string): ShockOdds {
    return shockOdds(view, declaredAttack(view, attackers.map(unit), hex(target)));
  }

  const valueOf = ({ modifiers }: ShockOdds, reason: string) =>
    modifiers.find((modifier) => modifier.reason === reason)!.value;

  /** The figures of each step in the order quoted, from the engine. */
  function figures(): Record<string, number[]> {
    const grenadiers = battle.units[unit('grenadiers')].goodOrder;
    const guns = battle.units[unit('art-leblanc')];
    const { groups, orders } = orderOptions(viewAt('orders'), FRENCH);
    const shock = oddsOf(viewAt('shock'), FOOT, '0505');
    const { bands } = charts.shock;
    const { position } = viewAt('groups');
    const allowance = allowanceOf(viewAt('forced'), unit('voltigeurs')) / POINT;
    const charged = viewAt('square');
    const charge = charged.play.attack!;
    const { victory, lastTurn } = scenario.data;
    const [french, allied] = pointsOf(viewAt('score'));
    const crossroads = victory.objectives[0].french;
    expect(pointsOf(viewAt('flag'))[FRENCH]).toBe(crossroads + victory.eliminated);
    expect(charts.movement.reducedShare).toBe(0.5);
    expect(charts.roads.road).toBe(charts.terrain.clear.infantry);
    expect(charts.fire.square).toBe(charts.shock.othersOnSquare);
    return {
      ratings: [
        grenadiers.strength,
        grenadiers.cohesion,
        grenadiers.movement,
        grenadiers.engagement!,
        0,
        DIE_FACES - 1,
      ],
      groups: [
        charts.command.groupDistance,
        battle.grid.distance(position.hex[unit('voltigeurs')], position.hex[unit('fusiliers')]),
      ],
      orders: [groups.length, orders],
      pick: [...new Set(viewAt('pick').play.due.slice(0, battle.formations.length))],
      march: [charts.terrain.clear.infantry!],
      undo: [stepOf('undo').hexes.length],
      face: [charts.shock.rear],
      guns: [guns.range],
      forced: [rules.forcedMarchDistance, allowance * rules.forcedMarchRate, allowance],
      fire: [guns.goodOrder.strength, charts.fire.bands.test, charts.fire.bands.loss],
      help: [wins(shock), wins(oddsOf(facingMilitie(), FOOT, '0505'))],
      combat: [bands.success, bands.breakthrough, bands.repulse, bands.success - 1],
      shock: [shock.attack, shock.defence, valueOf(shock, 'ratio'), valueOf(shock, 'cohesion')],
      flag: [crossroads, victory.eliminated],
      initiative: [initiativeTest(viewAt('initiative'), unit('cuirassiers')).rating],
      charge: [
        charts.charge.minDistance,
        charts.charge.maxDistance,
        charts.charge.heavy,
        charts.charge.light,
      ],
      strike: [valueOf(oddsOf(viewAt('strike'), ['cuirassiers'], '0602'), 'openFlank')],
      rout: [bands.breakthrough],
      square: [
        wins(shockOdds(charged, charge)),
        wins(shockOdds(charged, charge, charge.target)),
        percent(chanceToPass(squareTest(charged, charge, charge.target)!)),
      ],
      held: [charts.fire.square],
      general: [battle.commanders[FRENCH]!.range],
      score: [victory.eliminated, victory.routed, french, allied, victory.margin, lastTurn],
      beyond: [standardBattle().scenarios[0].data.victory.margin],
    };
  }

  test.each(LANGUAGES)('quote no figure but the engine’s, in %s', (language) => {
    const text = createText(language);
    const quoted = steps.map(({ id, say }) => [id, wordingIn(text, say).match(/\d+/g)?.map(Number)]);
    expect(Object.fromEntries(quoted)).toEqual(figures());
  });

  test.each(LANGUAGES)('ask for the hexes and buttons that do each task, in %s', (language) => {
    const text = createText(language);
    const walkthrough = new Walkthrough(lesson);

    for (const [place, { id, ask, task }] of steps.entries()) {
      const following = steps.at(place + 1)?.task;
      expect(ask === undefined, id).toBe(task === undefined);
      const view = walkthrough.table.view(FRENCH);
      const clicked: string[] = [];
      let action: Action | undefined;
      // Follows the coach's pointer, as far as the click that acts.
      for (let selection = NOTHING; task && task.gesture !== 'redo' && clicked.length < 4 && !action;) {
        const context = { side: lesson.side, view, shown: view, selection, text };
        const offer = offerOf(context);
        const pointer = nextClickOf(task, context, offer)!;
        if (!('action' in task)) {
          clicked.push(text.t(task.gesture === 'undo' ? 'app.controls.undo' : 'app.controls.endActivation'));
          break;
        }
        const choice = offer.choices?.find(
          (each) => 'control' in pointer && pointer.control.includes(`"${each.id}"`),
        );
        let response: Response = choice?.response ?? act(PASS);
        if ('hex' in pointer) response = offer.pick!(pointer.hex, null)!;
        else if (!choice && task.action.type === 'orders')
          response = offer.pick!(view.position.hex[unit(/group-(.+)"/.exec(pointer.control)![1])], null)!;
        response = withFacing(response, task, context);
        clicked.push('hex' in pointer ? battle.grid.name(pointer.hex) : (choice?.label ?? offer.pass ?? ''));
        expect(walkthrough.allows(response), id).toBe(true);
        if (response.kind === 'select') selection = response.selection;
        if (response.kind === 'act') action = response.action;
      }
      if (task?.gesture === 'act') expect(action, id).toBeDefined();
      // The next step turns the unit, so the screen must not have given it that facing already.
      if (following?.gesture === 'redo') expect(action, id).not.toEqual(following.action);
      const named = ask ? wordingIn(text, ask).match(/(?<=“|«\s).+?(?=”|\s»)|\d{4}/g) : null;
      for (const name of named ?? []) expect(clicked.join('\n'), id).toContain(name);
      walkthrough.playStep(action);
    }
  });

  test('cite rules that the rulebook has', () => {
    const sections = readFileSync('docs/rules.md', 'utf8').match(/(?<=^## |^\*\*)[\d.]+/gm);
    expect(sections).toEqual(expect.arrayContaining(steps.flatMap(({ rule }) => rule ?? [])));
  });
});

describe('a click off the lesson', () => {
  const redo = (action: Action): Response => ({ kind: 'redo', action, selection: NOTHING });

  test('is turned back, while selecting and harmless facings are free', () => {
    const walkthrough = openAt('march');
    expect(walkthrough.allows(select({ units: [unit('fusiliers')] }))).toBe(true);
    expect(walkthrough.allows(act(move('grenadiers', '0506', 'SW')))).toBe(true);
    expect(walkthrough.allows(act(move('grenadiers', '0705', 'N')))).toBe(false);
    expect(walkthrough.allows(act(PASS))).toBe(false);
    expect(walkthrough.allows(select({ warned: true }))).toBe(false);
    expect(walkthrough.allows({ kind: 'unheard-of' } as never)).toBe(false);
  });

  test('includes a facing that would spoil the story', () => {
    const walkthrough = openAt('forced');
    expect(walkthrough.allows(redo(move('art-leblanc', '0704', 'NW')))).toBe(true);
    expect(walkthrough.allows(redo(move('art-leblanc', '0704', 'S')))).toBe(false);
  });

  test('includes a facing that would change what the attack takes in', () => {
    expect(openAt('help').allows(redo(move('grenadiers', '0605', 'NE')))).toBe(false);
    expect(openAt('combat').allows(redo(move('voltigeurs', '0604', 'N')))).toBe(false);
  });

  test('does not include ticking the groups in another order', () => {
    const walkthrough = openAt('orders');
    const groups = [unit('art-leblanc'), unit('voltigeurs')];
    for (const ticked of [groups, groups.toReversed()])
      expect(walkthrough.allows(act({ type: 'orders', ...NOTHING.orders, groups: ticked }))).toBe(true);
  });

  test('that gives an order to the wrong group has that tick pointed at first', () => {
    const view = viewAt('orders');
    const orders = { ...NOTHING.orders, groups: [unit('voltigeurs'), unit('cuirassiers')] };
    const context = {
      side: lesson.side,
      view,
      shown: view,
      selection: { ...NOTHING, orders },
      text: createText('en'),
    };
    expect(nextClickOf(stepOf('orders').task!, context, offerOf(context))).toEqual({
      control: '[data-order="group-cuirassiers"]',
    });
  });

  test('includes a selection that would put away the arrows asked for', () => {
    expect(openAt('face').allows(select({}))).toBe(false);
  });

  test('does not include ending an activation step by step', () => {
    const walkthrough = openAt('rest');
    const stepsAfter = [1, 2].map(() => {
      expect(walkthrough.allows(act(PASS))).toBe(true);
      walkthrough.watch('act', () => walkthrough.table.act(FRENCH, PASS));
      return walkthrough.step!.id;
    });
    expect(stepsAfter).toEqual(['rest', 'last']);
  });

  test('does not skip a task, nor the enemy’s part', () => {
    for (const id of ['march', 'enemy']) {
      const walkthrough = openAt(id);
      walkthrough.next();
      expect(walkthrough.step!.id).toBe(id);
    }
  });
});
