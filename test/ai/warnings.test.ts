import { describe, expect, test } from 'vitest';
import { dangerAt } from '../../src/ai/warnings/danger.ts';
import { originsIn, oversightsOf } from '../../src/ai/warnings/oversights.ts';
import { WarningsGiven } from '../../src/ai/warnings/warnings-given.ts';
import { ALLIED, FACING_NAMES, FACINGS, withEdition } from '../../src/battle/index.ts';
import { applyLegal, viewOf } from '../../src/rules/index.ts';
import * as cast from '../support/cast.ts';
import type { Drill } from '../support/drill.ts';

const { BIJLEVELD, CUIRASSIERS, DRAGOONS, JAGERS, LANCERS, LIGNE, LIGNE_2, MILICE } = cast;

/** The first counter's movement step, in the second edition, on open ground. The crossroads is at 0912. */
function march(counters: cast.Counters, setting: cast.Setting = {}) {
  return cast.march(counters, {
    ...setting,
    edit: (data) => void Object.assign(data, withEdition(data, 'second')),
  });
}

function danger(d: Drill, id: string, to: string, facing: (typeof FACING_NAMES)[number]) {
  const stand = {
    units: [d.unit(id)],
    to: d.hex(to),
    facing: FACING_NAMES.indexOf(facing),
    facings: FACINGS,
  };
  return dangerAt(viewOf(d.game, null), stand);
}

function oversights(d: Drill, mayUndo = true) {
  const view = viewOf(d.game, null);
  return oversightsOf(view, mayUndo ? originsIn(view, d.game.events!) : undefined);
}

/** Each as `guns 1512: bijlandt-… to 1512 by undo`. */
function said(d: Drill, mayUndo = true) {
  return oversights(d, mayUndo).map(({ kind, hex, remedy: { move, undoes } }) => {
    const [at, to] = [hex, move.to].map((each) => d.hexNames([each]));
    return `${kind} ${at}: ${d.unitIds(move.units)} to ${to}${undoes ? ' by undo' : ''}`;
  });
}

const pond = (...hexes: string[]) => ({ map: { terrain: { pond: hexes } } });

describe('the danger at a hex', () => {
  test('is a charge on the rear, with the odds that the charge then has, and a facing that would meet it', () => {
    const d = march({ [JAGERS]: '1412 S', [LANCERS]: '1912 N' });
    const { threat, safer } = danger(d, JAGERS, '1512', 'N')!;
    expect(threat).toMatchObject({
      aspect: 'rear',
      charge: true,
      stake: 'usual',
      wins: 0.8,
      when: 'thisTurn',
    });
    expect(threat).toMatchObject({ condition: 'ifOrdered', square: { forms: 0.5, wins: 0.3 } });
    expect(safer).toEqual({ facings: [FACING_NAMES.indexOf('S')], wins: 0.7 });
    expect(danger(d, JAGERS, '1412', 'N')).toBeNull();
  });

  test('is no charge where a hedge hides the hex, nor where the only way in is barred', () => {
    const counters = { [JAGERS]: '1412 S', [LANCERS]: '1912 N' };
    const hedge = { map: { terrain: { hedge: ['1712'] } } };
    expect(danger(march(counters, hedge), JAGERS, '1512', 'N')).toBeNull();
    // The evaluation's finder does not follow a charge's path, and would see one here.
    expect(danger(march(counters, pond('1811', '1812')), JAGERS, '1512', 'N')).toBeNull();
  });

  test('is a back turned to infantry, but not a plain shock from the front', () => {
    const d = march({ [JAGERS]: '1412 S', [LIGNE]: '2012 N' });
    expect(danger(d, JAGERS, '1512', 'N')!.threat).toMatchObject({
      aspect: 'rear',
      charge: false,
      wins: 0.8,
    });
    expect(danger(d, JAGERS, '1512', 'S')).toBeNull();
  });

  test('is no room to recoil', () => {
    const d = march({ [JAGERS]: '1512 S', [LIGNE]: '1812 N' }, pond('1411', '1412', '1511', '1513', '1611'));
    expect(danger(d, JAGERS, '1512', 'S')).toMatchObject({ threat: { stake: 'trapped' }, safer: null });
  });

  test('is none for cavalry that could evade, nor from troops in disorder', () => {
    const foot = { [LIGNE]: '1812 N', [LIGNE_2]: '1812 N' };
    expect(danger(march({ [DRAGOONS]: '1512 N', ...foot }), DRAGOONS, '1512', 'N')).toBeNull();
    expect(danger(march({ [DRAGOONS]: '1512 N disordered', ...foot }), DRAGOONS, '1512', 'N')).not.toBeNull();
    expect(
      danger(march({ [JAGERS]: '1512 N', [LIGNE]: '1712 N disordered' }), JAGERS, '1512', 'N'),
    ).toBeNull();
  });

  test('says what it assumes, and is none from an enemy who will not act again', () => {
    const assumed = (turn: number, shown: number, status: number) => {
      const d = march({ [JAGERS]: '1512 N', [LANCERS]: '1912 N' }, { turn });
      d.game.play.played = [...d.game.play.played, ...Array(shown).fill(d.marker('pire'))];
      d.game.play.status[d.unit(LANCERS)] = status;
      const threat = danger(d, JAGERS, '1512', 'N')?.threat;
      return threat && `${threat.when} ${threat.condition}`;
    };
    expect([
      assumed(6, 1, 1),
      assumed(6, 1, 2),
      assumed(6, 2, 2),
      assumed(9, 1, 1),
      assumed(9, 2, 1),
    ]).toEqual([
      'thisTurn ordered',
      'thisTurn ifTested',
      'nextTurn ifOrdered',
      'thisTurn ordered',
      undefined,
    ]);
  });
});

describe('an oversight', () => {
  test('is the crossroads left open to an enemy who can reach it, while a unit could hold it', () => {
    expect(said(march({ [JAGERS]: '0712 S', [LANCERS]: '1612 N' }))).toEqual([
      `objective 0912: ${JAGERS} to 0912`,
    ]);
    expect(said(march({ [JAGERS]: '0912 S', [LANCERS]: '1612 N' }))).toEqual([]);
    expect(said(march({ [JAGERS]: '0712 S', [LANCERS]: '2612 N' }))).toEqual([]);
    expect(said(march({ [JAGERS]: '0201 S', [LANCERS]: '1612 N' }))).toEqual([]);
  });

  test('is not an objective worth a point or two', () => {
    expect(said(march({ [JAGERS]: '0213 S', [MILICE]: '0912 S', [LIGNE]: '0109 N' }))).toEqual([]);
  });

  test('is a garrison that has just left, but only while the move can be undone', () => {
    const d = march({ [JAGERS]: '0912 S', [LANCERS]: '1612 N' }).move(JAGERS, '0712', 'S');
    expect(said(d)).toEqual([`objective 0912: ${JAGERS} to 0912 by undo`]);
    expect(said(d, false)).toEqual([]);
  });

  test('is guns left alone, which an escort or a withdrawal would mend', () => {
    const escorted = march({ [BIJLEVELD]: '1812 S', [JAGERS]: '1612 S', [LIGNE]: '2212 N' });
    expect(said(escorted)).toEqual([`guns 1812: ${JAGERS} to 1812`]);
    const alone = march({ [BIJLEVELD]: '1812 S', [LIGNE]: '2212 N' });
    const [{ kind, remedy }] = oversights(alone);
    expect([kind, alone.unitIds(remedy.move.units)]).toEqual(['guns', [BIJLEVELD]]);
    applyLegal(alone.game, ALLIED, remedy.move);
    expect(said(alone)).toEqual([]);
  });

  test('is a rear offered to a charge, which a turn would mend', () => {
    const d = march({ [MILICE]: '1912 N', [CUIRASSIERS]: '2312 N' });
    expect(said(d)).toEqual([`rear 1912: ${MILICE} to 1912`]);
    expect(FACING_NAMES[oversights(d)[0].remedy.move.facing]).toBe('S');
    expect(said(d.move(MILICE, '1912', 'S'))).toEqual([]);
  });

  test('is never another formation’s, which cannot move now', () => {
    expect(said(march({ [DRAGOONS]: '2701 N', [MILICE]: '1912 N', [CUIRASSIERS]: '2312 N' }))).toEqual([]);
  });

  test('is told once, until the objective has been held again', () => {
    const d = march({ [JAGERS]: '0712 S', [LANCERS]: '1612 N' });
    const [told, [open]] = [new WarningsGiven(), oversights(d)];
    told.add(open);
    told.refresh(d.game);
    expect(told.has(oversights(d.move(JAGERS, '0713', 'S'))[0])).toBe(true);
    told.refresh(march({ [JAGERS]: '0912 S', [LANCERS]: '1612 N' }).game);
    expect(told.has(open)).toBe(false);
  });
});
