import { CAVALRY, GUNS, type Hex, type Side, type Unit } from '../../battle/index.ts';
import type { Situation } from '../../rules/index.ts';
import { weightOf } from '../judgement/forces.ts';
import type { Analysis } from './analysis.ts';
import { ABOUT } from './influence.ts';
import { spanOf } from './reach.ts';
import type { Stage } from './schedule.ts';

// Dirty flags, for a unit or a body. SIGHT is for a battery's targets and a cavalry body's charges.
export const STATE = 1;
export const SURROUNDINGS = 2;
export const THREATS = 4;
export const REACH = 8;
export const SIGHT = 16;
export const INFLUENCE = 32;

/** In hexes: how far a stack's zones of control can affect other units' flanks and recoils. */
const NEIGHBOURHOOD = 2;
const UNSEEN = -9;
const STEP_BITS = 3;
const FACING_BITS = 7 << 2;

/**
 * Compares each position with the last one evaluated, and flags the inputs to compute again. It also updates the
 * influence map.
 */
export class Changes {
  /** By unit, and by body: the dirty flags. `Evaluation` clears them. */
  readonly units: Uint8Array;
  readonly bodies: Uint8Array;
  /** A bit for each side that has had a unit move or change step. */
  shifted = 0;
  /** `isNewMoment`: the turn, markers, orders or commanders have changed. `isNewScore`: the points may have. */
  isNewMoment = false;
  isNewScore = false;
  private readonly analysis: Analysis;
  /** By unit, as last seen: its hex; its step, facing and square; its status; its span. */
  private readonly hexes: Int32Array;
  private readonly states: Int32Array;
  private readonly statuses: Int32Array;
  private readonly spans: Int32Array;
  /** By unit: the index of its body; -1 for guns. */
  private readonly bodyOf: Int32Array;
  private moment: readonly unknown[] = [];
  private control: readonly Side[] = [];

  constructor({ battle: { units } }: Situation, analysis: Analysis) {
    const byUnit = (value: number): Int32Array => new Int32Array(units.length).fill(value);
    this.analysis = analysis;
    this.units = new Uint8Array(units.length);
    this.bodies = new Uint8Array(analysis.bodies.length);
    this.hexes = byUnit(UNSEEN);
    this.states = byUnit(0);
    this.statuses = byUnit(0);
    this.spans = byUnit(0);
    this.bodyOf = byUnit(-1);
    analysis.bodies.forEach((body, row) => body.units.forEach((unit) => (this.bodyOf[unit] = row)));
  }

  note(s: Situation, viewer: Side | null, stage: Stage): void {
    const { hex, step, facing, square, control } = s.position;
    const { status } = s.play;
    const { hexes, states, statuses } = this;
    this.shifted = 0;
    this.isNewMoment = this.noteMoment(s, viewer, stage);
    this.isNewScore = this.isNewMoment || control.some((side, objective) => side !== this.control[objective]);
    if (this.isNewScore) this.control = control.slice();
    for (let unit = 0; unit < hexes.length; unit++) {
      this.isNewMoment ||= statuses[unit] !== status[unit];
      statuses[unit] = status[unit];
      const state = step[unit] | (facing[unit] << 2) | (square[unit] ? 32 : 0);
      if (hex[unit] !== hexes[unit] || state !== states[unit]) this.noteUnit(s, unit, state);
    }
  }

  private noteUnit(s: Situation, unit: Unit, state: number): void {
    const { influence } = this.analysis;
    const info = s.battle.units[unit];
    const from = this.hexes[unit];
    const hex = s.position.hex[unit];
    const before = this.states[unit];
    const hasStepped = ((state ^ before) & STEP_BITS) !== 0;
    const isShifted = hex !== from || hasStepped;
    const hasOnlyTurned = hex === from && ((state ^ before) & ~FACING_BITS) === 0;
    const isRezoned = !hasOnlyTurned || !s.battle.rules.sixHexZones;
    this.hexes[unit] = hex;
    this.states[unit] = state;
    this.units[unit] |= STATE | SURROUNDINGS | SIGHT | INFLUENCE;
    this.isNewScore ||= hasStepped || hex < 0 || from < 0;
    if (isShifted) {
      this.shifted |= 1 << info.side;
      this.spans[unit] = spanOf(s, unit);
      influence.add(s, info.side, from, weightOf(info, before & STEP_BITS), -1);
      influence.add(s, info.side, hex, weightOf(info, state & STEP_BITS), 1);
      if (this.bodyOf[unit] >= 0) this.bodies[this.bodyOf[unit]] |= STATE | REACH;
    }
    if (from >= 0 && from !== hex) this.markAround(s, from, info.side, true, true);
    if (hex >= 0) this.markAround(s, hex, info.side, isShifted, isRezoned);
  }

  /** Flags the units and bodies that a change in a side's stack in this hex may affect. */
  private markAround(s: Situation, hex: Hex, side: Side, isShifted: boolean, isRezoned: boolean): void {
    const { grid, units, charts } = s.battle;
    const { bodies, bodyOf, spans } = this;
    const hexes = s.position.hex;
    for (let unit = 0; unit < hexes.length; unit++) {
      if (hexes[unit] < 0) continue;
      const distance = grid.distance(hex, hexes[unit]);
      const info = units[unit];
      const body = bodyOf[unit];
      if (distance <= NEIGHBOURHOOD) this.units[unit] |= distance === 0 ? SURROUNDINGS | SIGHT : SURROUNDINGS;
      if (isRezoned && body >= 0 && info.side !== side && distance <= spans[unit]) bodies[body] |= REACH;
      if (isRezoned && info.arm === GUNS && distance <= info.range) this.units[unit] |= SIGHT;
      if (!isShifted) continue;
      if (distance <= ABOUT) this.units[unit] |= INFLUENCE;
      if (info.arm === CAVALRY && body >= 0 && distance <= charts.charge.maxDistance) bodies[body] |= SIGHT;
    }
  }

  private noteMoment({ position, play, secrets }: Situation, viewer: Side | null, stage: Stage): boolean {
    const { turn, commander } = position;
    const own = viewer === null ? null : secrets[viewer];
    const movers = stage === 'toMove' ? play.activation?.units : null;
    const moment = [
      turn,
      play.played,
      play.due,
      play.groups,
      viewer,
      own,
      movers,
      commander[0],
      commander[1],
    ];
    if (moment.every((part, index) => part === this.moment[index])) return false;
    // A scenario's bans end with a turn.
    if (turn !== this.moment[0]) {
      this.bodies.fill(STATE | REACH);
      this.units.fill(STATE | SURROUNDINGS | SIGHT | INFLUENCE);
    }
    this.moment = moment;
    return true;
  }
}
