import { describe, expect, test } from 'vitest';
import { FACING_NAMES, FRENCH, type BattleData } from '../../src/battle/index.ts';
import { deciders, viewOf } from '../../src/rules/index.ts';
import { createText, describeEvent, describePrompt } from '../../src/text/index.ts';
import { columnTo } from '../../src/web/play/decisions/column.ts';
import { NOTHING, type Selection } from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { zonesAgainst } from '../../src/web/play/map/overlay-shapes.ts';
import { secondEdition } from '../browser/support/fields.ts';
import { english } from '../browser/support/mirror.ts';
import {
  corridor,
  fight,
  HUSSARS,
  JAGERS,
  LANCERS,
  LIGNE,
  LIGNE_2,
  march,
  MILICE,
  NASSAU,
  play,
  ponds,
  TACON,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';

const SECOND = { edit: secondEdition };

function offerAt({ game }: Drill, selection: Partial<Selection> = {}) {
  const [side] = deciders(game);
  const [view, shown] = [viewOf(game, side), viewOf(game, null)];
  return offerOf({ side, view, shown, selection: { ...NOTHING, ...selection }, text: english });
}

const holding = (d: Drill, ...ids: string[]) => offerAt(d, { units: ids.map((id) => d.unit(id)) });

function facingAt(d: Drill, id: string, hex: string) {
  const response = holding(d, id).pick!(d.hex(hex), null)!;
  return 'action' in response && 'facing' in response.action && FACING_NAMES[response.action.facing];
}

test('a unit that can only turn is not told to click a lit hex', () => {
  const map = corridor(ponds('1211', '1213'));
  const [hemmedIn, free] = [{ map }, {}].map((ground) =>
    holding(march({ [LIGNE]: '1212 N' }, { ...SECOND, ...ground }), LIGNE),
  );
  expect([hemmedIn.highlights, hemmedIn.hint]).toEqual([[], english.t('app.move.turn')]);
  expect(free.hint).toBe(english.t('app.move.go'));
});

describe('a move next to two enemies', () => {
  const counters = { [LIGNE]: '1412 N', [NASSAU]: '1212 S', [MILICE]: '1211 S' };

  test('faces the weaker alone, and marks the facing that would owe both', () => {
    const d = march(counters, SECOND);
    expect(facingAt(d, LIGNE, '1312')).toBe('NE');
    const { odds, captions } = holding(d, LIGNE).preview!(d.hex('1312'))!;
    expect(odds![0].title).toBe('If this stack then attacks 1211: 5 against 2');
    expect(captions![0].text).toBe('Facing N, an attack would have to take in 1211 and 1212.');
  });

  test('faces both, and shows no attack, under the first edition', () => {
    const d = march(counters);
    expect(facingAt(d, LIGNE, '1312')).toBe('N');
    expect(holding(d, LIGNE).preview!(d.hex('1312'))).toMatchObject({ odds: [], captions: [] });
  });

  test.each([
    [LIGNE, '1412 N disordered', 'disordered'],
    [LANCERS, '1412 N', 'cavalryMustCharge'],
  ] as const)('faces both, and says why, if %s at %s could not attack', (id, place, reason) => {
    const d = march({ [id]: place, [NASSAU]: '1212 S', [MILICE]: '1211 S' }, SECOND);
    expect(facingAt(d, id, '1312')).toBe('N');
    expect(holding(d, id).preview!(d.hex('1312'))).toMatchObject({
      odds: [],
      captions: [{ text: english.t(`refusals.reason.${reason}`) }],
    });
  });

  test('is shown alike under Ney, whatever the unit’s secret orders', () => {
    const [ordered, unordered] = [[LIGNE], []].map((groups) => {
      const d = activation('ney', { counters, ordered: groups, ...SECOND });
      const { odds, captions, arrows, compass } = offerAt(d, { units: [d.unit(LIGNE)], to: d.hex('1312') });
      return { odds, captions, arrows, owing: compass!.owing, suggested: compass!.suggested };
    });
    expect(ordered.owing).toEqual([0]);
    expect(unordered).toEqual(ordered);
  });
});

describe('an attack on two hexes', () => {
  const counters = { [LIGNE]: '1312 N', [NASSAU]: '1212 S', [HUSSARS]: '1211 S' };

  test('tells the named hex that its evasion ends the attack', () => {
    const d = fight(counters, SECOND).shock(LIGNE, '1211');
    expect(offerAt(d).captions![0].text).toMatch(
      /1211 and 1212.* now 1211\. If it evades, the whole attack ends/,
    );
  });

  test('is logged with both, and either may counter-shock', () => {
    const d = fight(counters, SECOND).shock(LIGNE, '1212').dice(0).pass();
    while (d.prompt.endsWith('recoil')) d.act({ type: 'recoil', path: ['1412'] });
    const lines = d.game
      .events!.filter(({ type }) => type === 'attack' || type === 'shock')
      .map((event) => describeEvent(createText('fr'), d.game.battle, event));
    expect(lines.map(({ text }) => text.includes('1212 et 1211'))).toEqual([true, true]);
    expect(lines.map(({ hexes }) => d.hexNames(hexes))).toEqual(Array(2).fill(['1211', '1212']));

    expect(describePrompt(english, d.game, 1).what).toContain('Your troops at 1211 and 1212');
    const sent = [NASSAU, HUSSARS].map((id) => offerAt(d, { units: [d.unit(id)], to: d.hex('1312') }));
    expect(sent.map(({ selected }) => d.unitIds(selected!))).toEqual([[NASSAU], [HUSSARS]]);
    expect(sent[0].pick!(d.hex('1211'), null)).toMatchObject({ selection: { units: [d.unit(HUSSARS)] } });
  });
});

describe('a forced march', () => {
  const far = { [JAGERS]: '0212 S' };
  const barAt = (d: Drill, id: string, hex: string) => {
    const response = holding(d, id).pick!(d.hex(hex), null)!;
    return response.kind === 'refuse'
      ? (response.refusal.forcedMarch?.bar ?? response.refusal.reason)
      : response.kind;
  };

  test.each([
    ['act', { [LIGNE]: '2012 N', ...far }, '1412', {}],
    ['tooFar', { [LIGNE]: '2012 N', ...far }, '1112', {}],
    ['disordered', { [LIGNE]: '2012 N disordered', ...far }, '1512', {}],
    ['unordered', { [LIGNE]: '2012 N', ...far }, '1412', { ordered: [] }],
    ['startsNear', { [LIGNE]: '2012 N', [JAGERS]: '2312 N' }, '1412', {}],
    ['endsNear', { [LIGNE]: '2012 N', [JAGERS]: '1112 S' }, '1412', {}],
    ['held', { [LIGNE]: '2012 N', [LANCERS]: '1412 N', ...far }, '1412', {}],
    ['noWay', { [LIGNE]: '1204 N', [LANCERS]: '1206 N', ...far }, '1210', { map: corridor() }],
  ])('a click beyond the usual move gives: %s', (answer, counters, hex, setting) => {
    expect(barAt(march(counters, { ...SECOND, ...setting }), LIGNE, hex)).toBe(answer);
  });

  test('is barred to guns that have fired', () => {
    const d = play({ [TACON]: '1612 N', [JAGERS]: '1212 S' }, SECOND)
      .dice(0)
      .fire(TACON, '1212');
    expect(barAt(d, TACON, '2212')).toBe('fired');
  });

  test('under a special marker is refused alike, whatever the unit’s secret orders', () => {
    const counters = { [LIGNE]: '1412 N', [JAGERS]: '1212 S' };
    const bars = [[LIGNE], []].map((ordered) =>
      barAt(activation('ney', { counters, ordered, ...SECOND }), LIGNE, '2012'),
    );
    expect(bars).toEqual(['special', 'special']);
  });

  test('is never spoken of under the first edition', () => {
    const d = march({ [LIGNE]: '2012 N', ...far });
    expect([barAt(d, LIGNE, '1412'), holding(d, LIGNE).captions]).toEqual(['tooFar', []]);
  });

  test('takes its figures from the battle', () => {
    const edit = (data: BattleData) => {
      secondEdition(data);
      Object.assign(data.charts.movement, { forcedMarchRate: 3, forcedMarchDistance: 5 });
    };
    const d = march({ [LIGNE]: '2012 N', ...far }, { edit });
    const offer = holding(d, LIGNE);
    expect(offer.captions![0].text).toContain('more than 5 hexes');
    expect(offer.preview!(d.hex('1012'))!.note).toBe('Forced march: 10 of 12 movement points');
  });

  test('carries a formation’s march twice as far, and its preview says so', () => {
    const d = march({ [LIGNE]: '2012 N', [LIGNE_2]: '2112 N', ...far }, SECOND);
    const legs = columnTo(viewOf(d.game, FRENCH), FRENCH, d.hex('0812'));
    expect(legs.map(({ way }) => way.length - 1)).toEqual([8, 8]);
    expect(offerAt(d, { mode: 'march' }).preview!(d.hex('0812'))!.note).toBe(
      '2 units march, 2 by a forced march',
    );
  });
});

test.each([
  ['second', SECOND, { flankZone: 4, zone: 2 }],
  ['first', {}, { zone: 2 }],
])('the zones overlay of the %s edition', (_, setting, sizes) => {
  const { game } = march({ [LIGNE]: '2012 N', [JAGERS]: '1212 S' }, setting);
  const regions = zonesAgainst(viewOf(game, null), FRENCH);
  expect(Object.fromEntries(regions.map(({ kind, hexes }) => [kind, hexes.length]))).toEqual(sizes);
});
