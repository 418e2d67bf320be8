import {
  readBattle,
  RULE_NAMES,
  withEdition,
  type Battle,
  type BattleData,
  type Scenario,
} from '../../src/battle/index.ts';
import { printedBattle } from '../../src/lab/printed.ts';
import { Random } from '../../src/rules/index.ts';
import { skirmishes } from './skirmishes.ts';

/** Of 20 full games: how many are on the standard battle, and on its first edition. The rest are on varied ones. */
const STANDARD = 11;
const FIRST_EDITION = 3;
/** How many battles of each kind are made up. */
const INVENTED = { varied: 60, small: 100 };

export const KINDS = ['standard', 'first', 'varied', 'small'] as const;
export type Kind = (typeof KINDS)[number];

function nudged(value: number, random: Random, least: number, most: number): number {
  return Math.max(least, Math.min(most, value + random.pick([-1, 0, 0, 1])));
}

/**
 * The standard battle with random changes to ratings, cover, objectives and length, and some of the first edition's
 * rules.
 */
function varied(standard: Battle, random: Random): BattleData {
  const { grid, ground } = standard;
  const options = RULE_NAMES.filter(() => random.below(5) === 0);
  const data = structuredClone(withEdition(standard.data, 'first', random.below(2) === 0 ? options : []));
  const [favoured, boon] = [random.pick(['french', 'allied']), random.below(2)];
  for (const { goodOrder, disordered, formation } of data.units) {
    const isFavoured = data.formations.some(({ id, side }) => id === formation && side === favoured);
    goodOrder.strength = nudged(goodOrder.strength + (isFavoured ? boon : 0), random, 2, 12);
    goodOrder.cohesion = nudged(goodOrder.cohesion, random, 3, 8);
    disordered.strength = Math.ceil((2 * goodOrder.strength) / 3);
    disordered.cohesion = goodOrder.cohesion - 1;
  }

  const key = grid.parse(data.scenarios[0].victory.objectives[0].hex);
  const isOpen = (hex: number): boolean => ground.terrain[hex] === 'clear' && !grid.isOnEdge(hex);
  const open = random.shuffled(grid.within(key, 9).filter(isOpen));
  const taken = new Set(data.scenarios.flatMap(({ setup }) => Object.values(setup)));
  const free = open.map((hex) => grid.name(hex)).filter((name) => !taken.has(name));
  const { terrain } = data.map;
  terrain.woods = terrain.woods!.filter(() => random.below(4) > 0);
  for (const kind of ['woods', 'hedge', 'farm'] as const)
    terrain[kind]!.push(...free.splice(0, random.below(8)));

  for (const scenario of data.scenarios) {
    const [first] = scenario.victory.objectives;
    if (random.below(2) === 0) first.hex = free.pop()!;
    first.french = first.allied = 2 + random.below(6);
    if (random.below(3) === 0)
      scenario.victory.objectives.push({ ...first, hex: free.pop()!, french: 2, allied: 2 });
    scenario.lastTurn += random.below(3);
    scenario.victory.margin = 4 + random.below(6);
  }
  return data;
}

/** The battles that the evaluation is trained on. A game's number fixes its battle and scenario. */
export class Battles {
  private readonly standard = printedBattle();
  private readonly first = readBattle(withEdition(this.standard.data, 'first'));
  private readonly others = new Map<string, Battle>();

  /** Every other game is a skirmish, which costs little. `dice` seeds its rolls and draws. */
  of(game: number): { battle: Battle; scenario: Scenario; kind: Kind; dice: string } {
    const isSmall = game % 2 === 1;
    const name = `${isSmall ? 'small ' : ''}${game >> 1}`;
    const random = Random.from(`battle ${name}`);
    const lot = random.below(20);
    const kind = isSmall
      ? 'small'
      : lot < STANDARD
        ? 'standard'
        : lot < STANDARD + FIRST_EDITION
          ? 'first'
          : 'varied';
    const battle =
      kind === 'varied' || kind === 'small' ? this.invented(kind, random.below(INVENTED[kind])) : this[kind];
    return { battle, scenario: random.pick(battle.scenarios), kind, dice: `training dice ${name}` };
  }

  /** A battle for validation. If it is of an invented kind, training never sees it. */
  heldOut(kind: Kind, game: number): Battle {
    if (kind === 'standard' || kind === 'first') return this[kind];
    return this.invented(kind, INVENTED[kind] + ((game >> 1) % INVENTED[kind]));
  }

  private invented(kind: keyof typeof INVENTED, number: number): Battle {
    const name = `${kind === 'varied' ? 'variation' : 'skirmishes'} ${number}`;
    const invent = kind === 'varied' ? varied : skirmishes;
    if (!this.others.has(name))
      this.others.set(name, readBattle(invent(this.standard, Random.from(`${name} 0`))));
    return this.others.get(name)!;
  }
}
