import { childOf, isRecord, quoted, valueAt, type FaultStep, type Item, type Path } from '../faults.ts';
import type { Wording } from '../schema/values.ts';
import { SIDE_NAMES } from '../vocabulary.ts';

type Values = Record<string, Wording | number | undefined>;
type List = 'counters' | 'formations' | 'specialMarkers';

/** The fields whose keys are the author's own. */
const KEYED_BY_NAME = new Set<unknown>(['standings', 'elevation']);
/** An arrival of more formations than this goes by the first of them. */
const MOST_NAMED = 3;

function wordingOf(value: unknown): Wording | undefined {
  if (typeof value === 'string') return quoted(value) || undefined;
  const [en, fr] = [childOf(value, 'en'), childOf(value, 'fr')];
  return typeof en === 'string' && typeof fr === 'string' && en && fr
    ? { en: quoted(en), fr: quoted(fr) }
    : undefined;
}

function nameOf(item: unknown): Wording | undefined {
  return wordingOf(childOf(item, 'name')) ?? wordingOf(childOf(item, 'id'));
}

function numberIn(item: unknown, field: string): number | undefined {
  const value = childOf(item, field);
  return Number.isFinite(value) ? (value as number) : undefined;
}

function sideIn(item: unknown): string | undefined {
  return SIDE_NAMES.find((side) => side === childOf(item, 'side'));
}

function itemsOf(list: unknown): unknown[] {
  return Array.isArray(list) ? list : [];
}

/** Says where a fault lies, by the names that the author gave. Any part of the battle may be malformed. */
export class FaultLocator {
  private readonly root: unknown;
  private readonly indexes = new Map<List, Map<unknown, unknown>>();

  constructor(root: unknown) {
    this.root = root;
  }

  /**
   * The steps of a path, to be worded. An item of a list is named by its content (a unit's name, an arrival's turn),
   * or else by its rank.
   */
  of(path: Path): FaultStep[] {
    const steps: FaultStep[] = [];
    path.forEach((key, depth) => {
      const value = valueAt(this.root, path.slice(0, depth + 1));
      const [item, values = {}] = this.itemAt(path, depth, value) ?? [];
      if (item && !Object.values(values).includes(undefined)) {
        // The item's wording implies its list, so the list's own step is dropped.
        steps.splice(item === 'objective' ? -2 : item === 'price' ? steps.length : -1);
        steps.push({ item, values: values as Record<string, Wording | number> });
      } else if (typeof key === 'string')
        steps.push(KEYED_BY_NAME.has(path[depth - 1]) ? { name: quoted(key) } : key);
      else if (item || isRecord(value)) steps.push({ item: 'rank', values: { number: key + 1 } });
    });
    return steps;
  }

  /** As "Name (id)", or the name alone if the id is the same word. */
  labelOf(list: List, id: string): string {
    const name = childOf(this.find(list, id), 'name');
    const isPlain = typeof name !== 'string' || name === '' || name.toLowerCase() === id.toLowerCase();
    return isPlain ? (typeof name === 'string' && name ? quoted(name) : id) : `${quoted(name)} (${id})`;
  }

  private find(list: List, id: unknown): unknown {
    if (!this.indexes.has(list)) {
      const lists = list === 'counters' ? ['units', 'commanders'] : [list];
      const items = lists.flatMap((each) => itemsOf(childOf(this.root, each)));
      this.indexes.set(list, new Map(items.map((item) => [childOf(item, 'id'), item])));
    }
    return id === undefined ? undefined : this.indexes.get(list)!.get(id);
  }

  private called(list: List, id: unknown): Wording | undefined {
    const item = this.find(list, id);
    return (list === 'counters' ? this.counterName(item) : nameOf(item)) ?? wordingOf(id);
  }

  /** Several formations may each have a "1st battalion". */
  private counterName(counter: unknown): Wording | undefined {
    const [name, formation] = [
      nameOf(counter),
      nameOf(this.find('formations', childOf(counter, 'formation'))),
    ];
    return typeof name === 'string' && typeof formation === 'string' && !name.includes(formation)
      ? `${name} (${formation})`
      : name;
  }

  /** One counter by its own name, and several by their formations. */
  private arrivalName(ids: readonly unknown[]): Wording | undefined {
    if (ids.length === 1) return this.called('counters', ids[0]);
    const names = new Set(
      ids.map((id) => {
        const counter = this.find('counters', id);
        return nameOf(this.find('formations', childOf(counter, 'formation')) ?? counter);
      }),
    );
    const known = [...names].filter((name) => typeof name === 'string');
    if (known.length === 0) return wordingOf(ids[0]);
    return known.slice(0, MOST_NAMED).join(', ') + (known.length > MOST_NAMED ? '…' : '');
  }

  private itemAt(path: Path, depth: number, value: unknown): [Item, Values] | undefined {
    const key = path[depth];
    const own = (field: string): Wording | undefined => wordingOf(childOf(value, field));
    const within = path.slice(0, depth).filter((step) => typeof step === 'string');
    if (path[0] === 'scenarios' && depth > 1) return this.scenarioItemAt(path, depth, value);
    if (depth === 1 && path[0] === 'briefings') return ['briefing', { id: quoted(key) }];
    if (typeof key !== 'number') return undefined;
    if (within.at(-1) === 'advice') return ['advice', { number: key + 1 }];
    if (within.length < depth) return undefined;
    const items: Record<string, () => [Item, Values]> = {
      scenarios: () => ['scenario', { id: own('id') ?? own('name') }],
      units: () => ['counter', { name: this.counterName(value) }],
      commanders: () => ['commander', { name: nameOf(value) }],
      formations: () => ['formation', { name: nameOf(value) }],
      divisions: () => ['division', { name: nameOf(value) }],
      specialMarkers: () => ['marker', { name: nameOf(value) }],
      dispatches: () => ['dispatch', { turn: numberIn(value, 'turn') }],
      'map.roads': () => ['road', { name: own('name') }],
      'map.streams': () => ['stream', { name: own('name') }],
      'map.places': () => ['place', { name: own('name') ?? own('hex') }],
      'charts.shock.ratios': () => [
        'ratio',
        { attack: numberIn(value, 'attack'), defence: numberIn(value, 'defence') },
      ],
      'charts.fire.ranges': () => ['range', { from: numberIn(value, 'from') }],
    };
    return Object.hasOwn(items, within.join('.')) ? items[within.join('.')]() : undefined;
  }

  private scenarioItemAt(path: Path, depth: number, value: unknown): [Item, Values] | undefined {
    const [key, field] = [path[depth], path[2]];
    if (depth === 4 && field === 'reserves') return ['price', { turn: numberIn(value, 'fromTurn') }];
    if (depth === 4 && path[3] === 'objectives') {
      const hex = wordingOf(childOf(value, 'hex'));
      const place = itemsOf(valueAt(this.root, ['map', 'places'])).find(
        (each) => childOf(each, 'hex') === hex,
      );
      const name = wordingOf(childOf(place, 'name'));
      return ['objective', { name: name ?? hex }];
    }
    if (depth !== 3) return undefined;
    switch (field) {
      case 'setup':
        return ['setUp', { name: this.called('counters', key) }];
      case 'arrivals': {
        const ids = itemsOf(childOf(value, 'counters'));
        const one = path[4] === 'counters' && this.find('counters', ids[path[5] as number]);
        const [name, turn] = [one ? this.counterName(one) : this.arrivalName(ids), numberIn(value, 'turn')];
        if (turn === undefined) return ['arrivalOf', { name }];
        return name === undefined ? ['arrivalOn', { turn }] : ['arrival', { name, turn }];
      }
      case 'entryOrder': {
        const [first, second] = [0, 1].map((i) => this.called('formations', childOf(value, i)));
        return ['entryOrder', { first, second }];
      }
      case 'markersFromTurn':
        return ['markers', { name: this.called('formations', key) }];
      case 'specialMarkers':
        return ['marker', { name: this.called('specialMarkers', childOf(value, 'marker')) }];
      case 'reserves':
        return ['reserve', { name: this.called('formations', key) }];
      case 'orderLimits':
        return ['orderLimit', { side: sideIn(value) }];
      case 'bans':
        return ['ban', { side: sideIn(value), column: numberIn(value, 'column') }];
      default:
        return undefined;
    }
  }
}
