import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { isSeenBy, statusOf, UNSHOWN, viewOf } from '../../src/rules/index.ts';
import { activation, drill, Drill, scenarioDrill } from '../support/drill.ts';
import { STANDARD, type Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const LIGNE_100 = 'foy-100e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';

const APART = { [LIGNE_92]: '2012', [JAGERS]: '0812' };

describe('1 deployment', () => {
  test('1 [P] the French choose their facings, then the Allies, then phase A begins', () => {
    const d = new Drill(STANDARD, 'QB1');
    expect(d.prompt).toBe('french deploy');
    expect(d.refusal({ type: 'face', hex: '1809', facing: 'SE' }, 'allied')).toBe('notYourDecision');
    d.act({ type: 'face', hex: '2712', facing: 'NW' }).pass();
    expect(d.prompt).toBe('allied deploy');
    d.act({ type: 'face', hex: '1809', facing: 'SE' }).pass();
    expect(d.prompt).toBe('french+allied orders');
    expect([LIGNE_100, TACON, JAGERS].map((id) => d.at(id))).toEqual(['2712 NW', '2712 NW', '1809 SE']);
    expect(d.refusal({ type: 'face', hex: '2712', facing: 'N' })).toBe('wrongStep');
  });

  test('1 [P] a side turns only its own units, and they stay on the printed hexes', () => {
    const d = new Drill(STANDARD, 'QB1');
    for (const hex of ['1809', '2012'])
      expect(d.refusal({ type: 'face', hex, facing: 'N' })).toBe('notYourStack');
    expect(d.refusedMove(LIGNE_92, '2412')).toBe('wrongStep');
  });

  test("1 by default a unit faces the enemy's map edge", () => {
    const d = scenarioDrill('QB1');
    expect([d.at(LIGNE_92), d.at(JAGERS)]).toEqual(['2512 N', '1809 S']);
  });

  test('1 in QB2 only the Allies have units to turn', () => {
    expect(new Drill(STANDARD, 'QB2').prompt).toBe('allied deploy');
  });
});

describe('1.A orders', () => {
  test.each([
    ['french', 'allied'],
    ['allied', 'french'],
  ] as const)('1.A the %s side may seal first, once, and play waits for the %s', (first, second) => {
    const d = scenarioDrill('QB1').seal(first);
    expect(d.prompt).toBe(`${second} orders`);
    expect(d.refusedOrders(first, {})).toBe('notYourDecision');
    expect(d.refusal({ type: 'pass' })).toBe('wrongStep');
    expect(d.seal(second).prompt).toBe('french pick');
  });

  test('1.A [P] special markers, the pair and orders leave no trace in what the enemy sees', () => {
    const seen = (d: Drill) => {
      const { position, play, secrets } = viewOf(d.game, FRENCH);
      return { position, play, secrets, events: d.game.events!.filter((event) => isSeenBy(event, FRENCH)) };
    };
    const secret = { specials: ['orange', 'tir-de-salve'], pair: 'perponcher', groups: [JAGERS] };
    expect(seen(scenarioDrill('QB1').orders({}, secret))).toEqual(seen(scenarioDrill('QB1').orders()));
  });

  test('1.A reserve commitments become public only when both have sealed', () => {
    const d = scenarioDrill('QB1').toTurn(4);
    d.seal('french', { reserves: ['lheritier'] });
    expect(d.events('reserve')).toEqual([]);
    expect(viewOf(d.game, ALLIED).position.reservePoints).toEqual([0, 0]);
    d.dice(0, 0).seal('allied');
    expect(d.events('reserve')).toEqual([{ type: 'reserve', formation: 'lheritier', points: 4 }]);
    expect(viewOf(d.game, ALLIED).position.reservePoints).toEqual([0, 4]);
  });

  test.each([
    ['a group', { [LIGNE_92]: '2012' }, [], 'french+allied orders'],
    ['a special marker', {}, [{ marker: 'ney', fromTurn: 1, uses: 1 }], 'french+allied orders'],
    ['only a routed unit', { [LIGNE_92]: '2012 routed' }, [], 'allied orders'],
    ['nothing', {}, [], 'allied orders'],
  ])(
    '1.A ruling: a side is sealed for only if it has no choice: French with %s',
    (_, french, specialMarkers, prompt) => {
      const d = drill({ counters: { ...french, [JAGERS]: '0812' }, scenario: { specialMarkers } });
      expect(d.prompt).toBe(prompt);
    },
  );
});

describe('1.B initiative', () => {
  const secondTurn = (counters: Field['counters'], ...dice: number[]) =>
    drill({ counters: { ...APART, [LIGNE_72]: '2016', ...counters } })
      .toTurn(7)
      .dice(...dice)
      .orders();

  test.each(['QB1', 'QB2'] as const)(
    '1.B [P] the French have it unrolled on the first turn of %s',
    (scenario) => {
      const d = scenarioDrill(scenario).orders();
      expect(d.events('initiative')).toEqual([{ type: 'initiative', rolls: null, winner: 'french' }]);
      expect(d.prompt).toBe('french pick');
    },
  );

  test.each([
    [{}, [5, 4], [5, 4], 'french'],
    [{}, [4, 5], [4, 5], 'allied'],
    [{ ney: '2012' }, [4, 4], [5, 4], 'french'],
    [{ wellington: '0812' }, [5, 4], [5, 6], 'allied'],
    [{ ney: '2012', wellington: '0812' }, [6, 4], [7, 6], 'french'],
  ])(
    '1.B with %o on the map, rolls of %j total %j and the %s side picks',
    (commanders, dice, totals, winner) => {
      const d = secondTurn(commanders, ...dice);
      expect(d.events('initiative').at(-1)).toMatchObject({
        rolls: { french: { total: totals[0] }, allied: { total: totals[1] } },
        winner,
      });
      expect(d.prompt).toBe(`${winner} pick`);
    },
  );

  test('1.B Wellington adds nothing on his turn of arrival, as he is not yet on the map', () => {
    expect(scenarioDrill('QB1').toTurn(4).dice(4, 4).orders().prompt).toBe('french pick');
  });

  test('1.B on a tie the first marker is drawn', () => {
    const d = secondTurn({ ney: '2012' }, 4, 5);
    expect(d.events('initiative').at(-1)!.winner).toBeNull();
    expect(d.game.play.played).toHaveLength(1);
    expect(d.events('marker').at(-1)!.how).toBe('drawn');
  });

  test('1.B if the winner has no marker to pick, the first is drawn', () => {
    const d = drill({ counters: { [JAGERS]: '0812' } }).draws('bijlandt');
    expect(d.orders({ specials: ['ney'] }).events('marker')).toMatchObject([
      { how: 'drawn', marker: 'bijlandt' },
    ]);
  });

  test('1.B the winner must pick, and one of its own markers for this turn', () => {
    const d = scenarioDrill('QB1').orders();
    expect(d.refusal({ type: 'pass' })).toBe('wrongStep');
    for (const marker of ['weimar', 'jerome'])
      expect(d.refusal({ type: 'pick', marker })).toBe('markerNotPickable');
    expect(d.pick('pire').active).toBe('pire');
  });

  test('1.B [P] a special marker cannot be picked', () => {
    const d = scenarioDrill('QB2').orders({ specials: ['ney'] });
    expect(d.refusal({ type: 'pick', marker: 'ney' })).toBe('markerNotPickable');
  });
});

describe('1.C and 1.D the cup and the activations', () => {
  test('1.C all the markers but the one picked go in one cup', () => {
    const d = scenarioDrill('QB1').orders({}, { specials: ['orange'] });
    expect(d.pick('foy').cup.join(' ')).toBe(
      'bachelu bachelu bijlandt bijlandt foy orange pire pire weimar weimar',
    );
  });

  test('1.C neither side is shown the cup', () => {
    const { game } = scenarioDrill('QB1').orders();
    for (const side of [FRENCH, ALLIED] as const) expect(viewOf(game, side)).not.toHaveProperty('cup');
  });

  test('1.D markers are played as drawn, and the last is shown and not played', () => {
    const drawn = ['weimar', 'foy', 'pire', 'bijlandt', 'bachelu', 'bijlandt', 'pire', 'bachelu'];
    const d = scenarioDrill('QB1').orders().pick('foy');
    d.draws(...drawn).until('french commander');
    expect(d.events('marker').map(({ how, marker, activates }) => [how, marker, activates])).toEqual([
      ['picked', 'foy', 'foy'],
      ...drawn.map((marker) => ['drawn', marker, marker]),
      ['last', 'weimar', null],
    ]);
  });

  const everyStep = () =>
    activation('foy', {
      counters: {
        [LIGNE_92]: '1312 N',
        [TACON]: '1413 N',
        [LIGNE_93]: '2012 disordered',
        [JAGERS]: '1212 S',
      },
      ordered: [LIGNE_92],
    });

  test('1.D the steps are status, fire, movement, combat, then rally', () => {
    const d = everyStep();
    const prompts = [d.prompt, d.pass().prompt, d.pass().prompt, d.pass().prompt];
    expect(prompts).toEqual(['french status', 'french fire', 'french move', 'french combat']);
    expect(d.events('test')).toEqual([]);
    expect(d.dice(0).pass().events('test')).toMatchObject([{ kind: 'rally', units: [LIGNE_93] }]);
  });

  test.each(['status', 'fire', 'move', 'combat'])(
    '1.D the %s step takes no action of another step',
    (step) => {
      const d = everyStep().until(`french ${step}`);
      const refusals = {
        status: () => d.refusal({ type: 'test', unit: LIGNE_93 }),
        fire: () => d.refusal({ type: 'fire', unit: TACON, target: '1212' }),
        move: () => d.refusedMove(LIGNE_93, '1912'),
        combat: () => d.refusedShock(LIGNE_92, '1212'),
      };
      const others = Object.entries(refusals).filter(([other]) => other !== step);
      expect(others.map(([, refusal]) => refusal())).toEqual(['wrongStep', 'wrongStep', 'wrongStep']);
    },
  );

  test("1.D a marker activates its own formation, and only on its owner's word", () => {
    const d = activation('foy', { counters: { ...APART, [LIGNE_72]: '2013' } });
    expect([d.refusedMove(LIGNE_72, '1913'), d.refusedMove(JAGERS, '0912')]).toEqual([
      'notActivated',
      'notActivated',
    ]);
    expect(d.refusal({ type: 'pass' }, 'allied')).toBe('notYourDecision');
  });
});

describe('1.E the end of the turn', () => {
  // Without markers the routed units never test to rally.
  const ending = (turn: number) =>
    drill({
      turn,
      counters: {
        [LIGNE_92]: '2012 routed',
        [JAGERS]: '1012 routed',
        [LIGNE_72]: '2016',
        ney: '2016',
        wellington: '0505',
      },
      scenario: { markersFromTurn: { bachelu: [1, 1] } },
    }).orders({ groups: [LIGNE_72], specials: ['charge'] });
  const afterTheCup = (d: Drill) => {
    const types = d.game.events!.map(({ type }) => type);
    return types.slice(types.lastIndexOf('marker') + 1).join(' ');
  };

  test('1.E routed units run, commanders move, demoralisation is checked, secrets are shown: French first', () => {
    const d = ending(6).until('french commander');
    expect(d.events('moved').flatMap(({ how, units }) => (how === 'run' ? units : []))).toEqual([
      LIGNE_92,
      JAGERS,
    ]);
    d.act({ type: 'commander', to: '2015' });
    expect(d.prompt).toBe('allied commander');
    d.act({ type: 'commander', to: '0506' });
    expect(afterTheCup(d)).toBe(
      'moved moved commander commander demoralised demoralised revealed revealed turn',
    );
  });

  test('1.E.4 what was secret is shown, and all orders lapse', () => {
    const d = ending(6).finishTurn();
    expect(d.events('revealed')).toMatchObject([
      { side: 'french', orders: { groups: [LIGNE_72], specials: ['charge'] } },
      { side: 'allied', orders: { groups: [], specials: [] } },
    ]);
    expect(statusOf(d.game, d.unit(LIGNE_72))).toBe(UNSHOWN);
    expect(d.dice(9, 0).orders().statuses).toEqual([`${LIGNE_72} ordered`, `${LIGNE_72} unordered`]);
  });

  test('1.E ruling: after step E.1 of the last turn the secrets are shown and the game is scored', () => {
    const d = ending(9).finishTurn();
    expect(afterTheCup(d)).toBe('moved moved revealed revealed over');
    expect(d.refusal({ type: 'pass' })).toBe('gameOver');
  });
});
