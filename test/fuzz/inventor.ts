import { TABLES, type Column, type BattleTable } from '../../src/battle/files/index.ts';
import {
  Grid,
  HEXSIDES,
  ROADS,
  SIDE_NAMES,
  TERRAINS,
  UNIT_TYPES,
  type BattleData,
} from '../../src/battle/index.ts';
import type { Random } from '../../src/rules/index.ts';
import { STANDARD } from '../support/field.ts';
import { inventMarker, withMixedOptions } from './mixes.ts';

export interface Size {
  readonly side: number;
  readonly units: number;
  readonly turns: number;
  /** Every figure at its greatest, not up to it. */
  readonly exactly?: boolean;
}

export const SMALL: Size = { side: 12, units: 12, turns: 4 };

const NATIONS = ['french', 'british', 'kgl'];

/** Invents battles within the schema's bounds, but with no regard for sense. */
export class Inventor {
  private readonly random: Random;
  private readonly size: Size;

  constructor(random: Random, size: Size) {
    this.random = random;
    this.size = size;
  }

  battle(): BattleData {
    const map = this.map();
    const armies = this.armies();
    const [french, allied] = this.chance(2) ? (['north', 'south'] as const) : (['south', 'north'] as const);
    const data: BattleData = {
      id: 'odd',
      name: 'Odd',
      turnOneHour: this.between(0, 23),
      standings: {},
      sides: { french: { edge: french }, allied: { edge: allied } },
      ...armies,
      map,
      charts: {
        ...STANDARD.charts,
        stacking: { ...STANDARD.charts.stacking, mixedNationalities: ['french'] },
      },
      scenarios: [this.scenario(armies, new Grid(map))],
    };
    if (this.size.exactly) return data;
    return [TABLES.terrain, TABLES.hexsides, TABLES.charts].reduce(
      (sum, table) => this.tamper(sum, table),
      this.chance(3) ? data : withMixedOptions(data, this.random),
    );
  }

  private between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  private upTo(least: number, most: number): number {
    return this.size.exactly ? most : this.between(least, most);
  }

  private chance(oneIn: number): boolean {
    return this.random.below(oneIn) === 0;
  }

  /** Mostly ordinary, now and then at a bound. */
  private rating(least: number, usual: number): number {
    return this.chance(15) && !this.size.exactly ? this.random.pick([least, 99]) : this.between(least, usual);
  }

  private some<T>(items: readonly T[], oneIn: number): T[] {
    return items.filter(() => this.chance(oneIn));
  }

  private tamper(data: BattleData, table: BattleTable): BattleData {
    const odd = ({ kind, schema }: Column, value: unknown) => {
      if (kind === 'boolean') return !value;
      const fitting = [null, -99, -3, -1, 0, 0.1, 0.5, 1, 2, 3, 4, 5, 8, 20, 30, 99, 180];
      return kind === 'number' ? this.random.pick(fitting.filter((n) => schema.safeParse(n).success)) : value;
    };
    const rows = table.rowsOf(data).map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, value]) => {
          const column = table.columnIn(row, name);
          return [name, column && this.chance(8) ? odd(column, value) : value];
        }),
      ),
    );
    return table.withRows(data, rows as never);
  }

  private map(): BattleData['map'] {
    const { random } = this;
    const shape = {
      rows: this.upTo(1, this.size.side),
      columns: this.upTo(1, this.size.side),
      westernRows: random.pick(['even', 'odd'] as const),
    };
    const grid = new Grid(shape);
    const hexes = Array.from({ length: grid.size }, (_, hex) => hex);
    const layer = (keys: readonly string[]) => {
      const lists: Record<string, string[]> = {};
      for (const hex of this.some(hexes, 4)) (lists[random.pick(keys)] ??= []).push(grid.name(hex));
      return lists;
    };
    const walk = (steps: number) => {
      const path = [random.pick(hexes)];
      while (path.length <= steps) path.push(random.pick(grid.within(path.at(-1)!, 1)));
      return path.map((hex) => grid.name(hex));
    };
    const ways = this.some(hexes.slice(1), 12);
    return {
      ...shape,
      defaultLevel: this.between(0, 9),
      terrain: layer(this.size.exactly ? ['village', 'farm', 'hedge'] : TERRAINS),
      elevation: layer(['0', '1', '2', '9']),
      roads: ways.map(() => ({ name: 'Way', kind: random.pick(ROADS), hexes: walk(5) })),
      streams: [
        { name: 'Water', kind: random.pick(HEXSIDES), hexsides: ways.map(() => walk(1) as [string, string]) },
      ],
      places: [],
    };
  }

  private armies() {
    const { random } = this;
    const count = this.upTo(2, this.size.units);
    const formations = Array.from({ length: this.between(2, Math.ceil(count / 4) + 2) }, (_, i) => ({
      id: `f${i}`,
      name: `F${i}`,
      side: SIDE_NAMES[i % 2],
      nationality: i === 0 ? 'french' : random.pick(NATIONS),
      initiative: this.rating(0, 9),
      ...(this.chance(2) && { division: `d${i % 4}` }),
    }));
    const divisions = [...new Set(formations.flatMap(({ division }) => division ?? []))].map((id) => ({
      id,
      name: id,
      initiative: this.rating(0, 9),
      ...(this.chance(2) && { mayPrecede: [formations.find(({ division }) => division === id)!.id] }),
    }));
    const ratings = () => ({
      strength: this.rating(1, 12),
      cohesion: this.rating(0, 9),
      engagement: this.rating(0, 9),
      movement: this.rating(1, 8),
    });
    const units = Array.from({ length: count }, (_, i) => ({
      id: `u${i}`,
      name: `U${i}`,
      formation: (i < 2 ? formations[i] : random.pick(formations)).id,
      type: random.pick(UNIT_TYPES),
      goodOrder: ratings(),
      disordered: ratings(),
      range: this.between(1, 20),
    }));
    const commanders = this.some(SIDE_NAMES, 2).map((side) => ({
      id: side,
      name: side,
      side,
      orders: this.rating(0, 4),
      range: this.rating(0, 8),
      modifier: this.between(-9, 9),
      movement: this.rating(1, 8),
    }));
    const specialMarkers = Array.from({ length: this.between(0, 8) }, (_, i) =>
      inventMarker(random, `m${i}`, formations),
    );
    return { formations, divisions, units, commanders, specialMarkers };
  }

  private scenario(armies: ReturnType<Inventor['armies']>, grid: Grid): BattleData['scenarios'][number] {
    const { random } = this;
    const { units, commanders, formations, specialMarkers } = armies;
    const firstTurn = this.between(1, 3);
    const lastTurn = firstTurn + this.upTo(1, this.size.turns) - 1;
    const turn = () => this.between(1, lastTurn);
    const side = () => random.pick(SIDE_NAMES);
    const hexes = Array.from({ length: grid.size }, (_, hex) => hex);
    const edges = hexes.filter((hex) => grid.edgesThrough(hex).length > 0);
    const sides = new Map(formations.map(({ id, side }) => [id, side]));
    const counters = [
      ...commanders,
      ...units.map(({ id, formation }) => ({ id, side: sides.get(formation)! })),
    ];
    const arriving = new Set(this.some(counters, this.size.exactly ? 1e9 : this.between(1, 6)));
    // Each side has every other hex, so that they start mingled but never in the same one.
    const home = (name: string) => hexes.filter((hex) => SIDE_NAMES[hex % 2] === name || grid.size === 1);
    const homes = { french: home('french'), allied: home('allied') };
    const ids = formations.map(({ id }) => id);
    return {
      id: 'S',
      name: 'S',
      firstTurn,
      lastTurn,
      firstInitiative: side(),
      setup: Object.fromEntries(
        counters.filter((c) => !arriving.has(c)).map((c) => [c.id, grid.name(random.pick(homes[c.side]))]),
      ),
      orderedAtStart: this.some(units, 6).map(({ id }) => id),
      arrivals: [...arriving].map(({ id }) => ({
        turn: turn(),
        hex: grid.name(random.pick(edges)),
        counters: [id],
      })),
      entryOrder: this.some(ids.slice(2), 2).map((id) => [ids[ids.indexOf(id) - 2], id]),
      markersFromTurn: Object.fromEntries(ids.map((id) => [id, [turn(), turn()]])),
      specialMarkers: specialMarkers.map(({ id }) => ({
        marker: id,
        fromTurn: turn(),
        uses: this.rating(1, 2),
      })),
      reserves: Object.fromEntries(
        this.some(ids, 4).map((id) => [id, [{ fromTurn: turn(), points: this.rating(0, 4) }]]),
      ),
      orderLimits: this.some(SIDE_NAMES, 3).map((side) => ({
        side,
        orders: this.between(0, 2),
        untilTurn: turn(),
      })),
      bans: this.some(this.size.exactly ? [] : SIDE_NAMES, 3).map((side) => ({
        side,
        column: this.between(1, grid.columns),
        untilTurn: turn(),
      })),
      victory: {
        margin: this.rating(1, 7),
        eliminated: this.rating(0, 2),
        routed: this.rating(0, 2),
        objectives: [...new Set(Array.from({ length: this.between(0, 3) }, () => random.pick(hexes)))].map(
          (hex) => ({
            hex: grid.name(hex),
            french: this.rating(0, 4),
            allied: this.rating(0, 4),
            holder: side(),
          }),
        ),
      },
    };
  }
}
