import { describe, expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { FACING_NAMES, FACINGS, FRENCH, type Side } from '../../src/battle/index.ts';
import {
  apply,
  decisionOf,
  NO_ORDERS,
  orderOptions,
  PASS,
  profileOf,
  Random,
  refusalOf,
  shockOptions,
  squareOptions,
  unitsIn,
  viewOf,
  type View,
} from '../../src/rules/index.ts';
import type { Table } from '../../src/table/index.ts';
import { wastedByEnding } from '../../src/web/play/decisions/end-activation.ts';
import { suggestedFacing } from '../../src/web/play/decisions/facing.ts';
import {
  NOTHING,
  type DecisionContext,
  type Offer,
  type Response,
} from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { battle, english, nextView, tableFor } from '../browser/support/mirror.ts';
import { CUIRASSIERS, JAGERS, march } from '../support/cast.ts';

function contextOf(table: Table, view: View, selection = NOTHING): DecisionContext {
  return { side: view.side!, view, shown: table.view(null), selection, text: english };
}

/** The response of everything that an offer marks as a choice. */
function responsesOf({ view }: DecisionContext, offer: Offer): Response[] {
  const lit = (offer.highlights ?? []).filter(({ kind }) => kind !== 'noted');
  const ready = (offer.ready ?? []).filter((unit) => view.position.hex[unit] >= 0);
  return [
    ...lit.map(({ hex }) => offer.pick!(hex, null)),
    ...ready.map((unit) => offer.pick!(view.position.hex[unit], unit)),
    ...[...(offer.counters ?? []), ...(offer.choices ?? [])].map(({ response }) => response),
    ...(offer.compass?.facings.map(offer.compass.choose) ?? []),
  ].filter((response) => response !== null);
}

/** Plays a seeded game, calling back at each prompt. */
function atEachPrompt(
  scenario: string,
  phrase: string,
  look: (table: Table, view: View, side: Side) => void,
): void {
  const table = tableFor(scenario, phrase);
  const player = new Brawler(Random.from(phrase));
  for (let view = nextView(table); view.side !== null; view = nextView(table)) {
    look(table, view, view.side);
    table.act(view.side, player.decide(view, view.side));
  }
}

describe('offers', () => {
  test.each(['QB1', 'QB2'])(
    'in %s, what is lit is legal, and no run of clicks breaks a prompt',
    (scenario) => {
      const random = Random.from(scenario);
      atEachPrompt(scenario, 'offers', (table, view, side) => {
        if (decisionOf(view)!.kind === 'move' && random.below(4) > 0) return;
        let context = contextOf(table, view);
        for (let click = 0; click < 4; click++) {
          const offer = offerOf(context);
          const responses = responsesOf(context, offer);
          expect(responses.length > 0 || (offer.pass && !refusalOf(view, side, PASS))).toBeTruthy();
          for (const response of responses) {
            // A test is offered to a unit whose orders are secret, whatever they are.
            if (response.kind === 'act' && response.action.type !== 'test')
              expect(refusalOf(view, side, response.action)).toBeNull();
          }
          for (const { hex } of offer.highlights ?? []) if (random.below(8) === 0) offer.preview?.(hex);
          const stray = [random.below(battle.grid.size), Math.max(0, random.pick(view.position.hex))];
          const strays = stray.map((hex) => offer.pick?.(hex, unitsIn(view.position, hex).at(0) ?? null));
          const selections = [...responses, ...strays].filter((response) => response?.kind === 'select');
          if (selections.length === 0) return;
          context = contextOf(table, view, random.pick(selections).selection);
        }
      });
    },
  );

  test('until a unit is chosen, no offer depends on its side’s secrets', () => {
    const seen = new Set<string>();
    const visible = ({
      hint,
      ready,
      highlights,
      counters,
      choices,
      odds,
      captions,
      pass,
    }: Offer): unknown => ({
      ...{ hint, ready, highlights, odds, captions, pass },
      counters: counters?.map(({ unit }) => unit),
      choices: choices?.map(({ label }) => label),
    });
    for (const phrase of ['secret 1', 'secret 2', 'secret 3']) {
      atEachPrompt('QB1', phrase, (table, view, side) => {
        const { activation } = view.play;
        if (activation ? profileOf(view).statusFirst : decisionOf(view)!.kind !== 'pick') return;
        seen.add(activation ? battle.markers[activation.marker].id : 'pick');
        const { groups, pairs } = orderOptions(view, side);
        const everything = { ...NO_ORDERS, groups: groups.map(({ units }) => units[0]) };
        const [first, ...others] = [NO_ORDERS, everything, { ...NO_ORDERS, pair: pairs.at(0) ?? null }].map(
          (orders) =>
            visible(
              offerOf(
                contextOf(table, { ...view, secrets: side === FRENCH ? [orders, null] : [null, orders] }),
              ),
            ),
        );
        for (const other of others) expect(other).toEqual(first);
      });
    }
    expect([...seen]).toEqual(expect.arrayContaining(['ney', 'orange', 'pick']));
  });
});

test('passing up an attack says so, and forming square is not the answer to a move', () => {
  const [passes, squares] = [new Set<string | undefined>(), new Set<boolean | undefined>()];
  atEachPrompt('QB1', 'labels', (table, view) => {
    const { kind } = decisionOf(view)!;
    if (kind === 'combat' && shockOptions(view).length > 0) passes.add(offerOf(contextOf(table, view)).pass);
    if (kind !== 'move' || squares.size > 0) return;
    for (const hex of squareOptions(view)) {
      const { choices } = offerOf(contextOf(table, view, { ...NOTHING, units: unitsIn(view.position, hex) }));
      squares.add(choices!.find(({ id }) => id === 'square')!.minor);
    }
  });
  expect([[...passes], [...squares]]).toEqual([[english.t('app.shock.decline')], [true]]);
});

describe('the facing that a move takes', () => {
  const view = tableFor('QB1', 'facing').view(null);
  const facingAt = (hex: string, facings = FACINGS): string =>
    FACING_NAMES[suggestedFacing(view, FRENCH, battle.grid.parse(hex), facings)];

  test('is toward the nearest enemy', () => {
    expect(facingAt('2011')).toBe('N');
    expect(facingAt('0611')).toBe('S');
  });

  test('puts an adjacent enemy in front', () => {
    expect(facingAt('1911')).toBe('N');
    expect(['S', 'SW']).toContain(facingAt('1711'));
  });

  test('is one of those allowed', () => {
    expect(facingAt('2011', [3, 5])).toBe('NW');
  });
});

test('the last charge of a step is made at once, since its facing can still be changed', () => {
  const d = march({ [CUIRASSIERS]: '1512 N', [JAGERS]: '1212 S' });
  const view = viewOf(d.game, FRENCH);
  const selection = { ...NOTHING, units: [d.unit(CUIRASSIERS)], target: d.hex('1212') };
  const offer = offerOf({ side: FRENCH, view, shown: viewOf(d.game, null), selection, text: english });
  expect(offer.pick!(d.hex('1312'), null)).toMatchObject({
    kind: 'act',
    selection: { made: { action: { type: 'charge' } } },
  });
});

test.each([
  ['move', 'attacks'],
  ['charge', null],
] as const)('ending the activation after a %s into contact is said to forgo: %s', (type, loss) => {
  const d = march({ [CUIRASSIERS]: '1512 N', [JAGERS]: '1212 S' });
  const course = { units: [d.unit(CUIRASSIERS)], target: d.hex('1212'), to: d.hex('1312'), facing: 0 };
  expect(apply(d.game, FRENCH, { type, ...course })).toBeNull();
  const [view, shown] = [viewOf(d.game, FRENCH), viewOf(d.game, null)];
  expect(wastedByEnding({ side: FRENCH, view, shown, selection: NOTHING, text: english })).toBe(loss);
});
