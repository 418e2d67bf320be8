import assert from 'node:assert/strict';
import type { Scenario, Unit } from '../../src/battle/index.ts';
import { WAITING, type Action, type EventOf, type GameEvent } from '../../src/rules/index.ts';
import { Clash } from './clash.ts';
import { Ledger } from './ledger.ts';
import { checkEscorted, checkMarch, checkRetreat } from './marches.ts';
import type { Board } from './zones.ts';

/** Holds each event to the options and profiles of its battle. It is shown each one before the board changes. */
export class Umpire {
  ledger: Ledger | null = null;
  private clash: Clash | null = null;
  private readonly board: Board;
  private readonly scenario: Scenario;
  private readonly ordered = new Set<Unit>();
  private rallied: EventOf<'step'>[] = [];

  constructor(board: Board, scenario: Scenario) {
    this.board = board;
    this.scenario = scenario;
  }

  see(event: GameEvent, action: Action): void {
    const { board } = this;
    this.clash?.see(event);
    if (event.type === 'marker') this.ledger?.close();
    if (event.type === 'marker' || event.type === 'turn') this.ledger = this.clash = null;
    this.ledger?.see(event);
    switch (event.type) {
      case 'turn':
        return this.beginTurn(event.turn);
      case 'status':
        for (const unit of event.ordered ? event.units : []) this.ordered.add(unit);
        return;
      case 'marker':
        if (event.activates !== null)
          this.ledger = new Ledger(board, board.battle.markers[event.activates], this.ordered);
        return;
      case 'attack':
        this.clash = new Clash(board, this.ledger!, event);
        return;
      case 'moved':
        if (event.how === 'evade' || event.how === 'recoil' || event.how === 'run')
          checkRetreat(board, event);
        else if (event.how !== 'advance' && 'units' in action) {
          this.ledger!.seeMove(event.units);
          checkMarch(board, this.ledger!, event, action.units);
        }
        return;
      case 'faced':
        if (action.type === 'move' && action.units.includes(event.units[0]))
          this.ledger!.seeMove(event.units);
        return;
      case 'square':
        if (event.formed && !this.clash) this.ledger!.seeMove(event.units);
        return;
      case 'commander':
        if (event.how === 'move' || event.how === 'enter') checkEscorted(board, event.side, event.path);
        return;
      case 'step':
        if (event.rallied) this.rallied.push(event);
        return;
      default:
    }
  }

  /** 12: once an action's events are over, each unit that rallied in an objective holds it. */
  checkRallies(): void {
    const { battle, position } = this.board;
    for (const { unit, hex } of battle.rules.rallyOccupies ? this.rallied : []) {
      const objective = this.scenario.objectives.findIndex((each) => each.hex === hex);
      if (objective >= 0)
        assert.equal(position.control[objective], battle.units[unit].side, 'a rally took no objective');
    }
    this.rallied = [];
  }

  /** 2.4: reinforcements are ordered free, as are some units on the first turn. */
  private beginTurn(turn: number): void {
    const { orderedAtStart, data } = this.scenario;
    this.ordered.clear();
    this.board.position.hex.forEach((hex, unit) => {
      if (hex === WAITING || (turn === data.firstTurn && orderedAtStart.includes(unit)))
        this.ordered.add(unit);
    });
  }
}
