import {
  isDerived,
  isRecord,
  shownStandingOf,
  STANDINGS,
  valueNamed,
  type BattleData,
} from '../../../battle/index.ts';
import { signed, trueMinus, type Text } from '../../../text/index.ts';
import type { Mark } from '../book.ts';

/** A text, and the tag that follows it if it needs one. */
export class Tagged {
  readonly bare: string;
  readonly mark: Mark | null;

  constructor(bare: string, mark: Mark | null) {
    this.bare = bare;
    this.mark = mark;
  }

  get tag(): Tagged {
    return new Tagged('', this.mark);
  }
}

function worded({ t, language }: Text, value: unknown): string {
  if (typeof value === 'boolean') return t(value ? 'app.reference.yes' : 'app.reference.no');
  if (typeof value !== 'number') return t('app.reference.barred');
  return value === 0.5 ? '½' : trueMinus(value.toLocaleString(language));
}

/** A value of the battle's data, in each form that a sentence may want. */
export class Figure extends Tagged {
  private readonly text: Text;
  private readonly value: unknown;

  constructor(text: Text, value: unknown, mark: Mark | null) {
    super(worded(text, value), mark);
    this.text = text;
    this.value = value;
  }

  get signed(): Tagged {
    const { value, bare, mark } = this;
    if (typeof value !== 'number' || value === 0) return this;
    return new Tagged(Number.isInteger(value) ? signed(value) : `+${bare}`, mark);
  }

  get share(): Tagged {
    const { t, language } = this.text;
    const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 2 });
    return new Tagged(
      this.value === 0.5 ? t('app.rulebook.half') : percent.format(Number(this.value)),
      this.mark,
    );
  }
}

const WEAKEST_LAST: readonly Mark[] = [...STANDINGS, 'edited'];

/** Words a battle's values for one part of the rulebook. A value is tagged unless its heading's tag is true of it. */
export class Figures {
  readonly text: Text;
  private readonly standard: BattleData;
  private readonly data: BattleData;
  private readonly heading: Mark | null;

  constructor(text: Text, standard: BattleData, data: BattleData, heading: Mark | null = 'reconstructed') {
    this.text = text;
    this.standard = standard;
    this.data = data;
    this.heading = heading;
  }

  /** A copy for use under a heading with this tag; with null, every value is tagged. */
  under(heading: Mark | null): Figures {
    return new Figures(this.text, this.standard, this.data, heading);
  }

  /** The weakest standing among the values at these paths. */
  markOf(...paths: string[]): Mark {
    const marks = paths.map((path) => shownStandingOf(this.standard, this.data, path));
    return WEAKEST_LAST.findLast((mark) => marks.includes(mark)) ?? 'reconstructed';
  }

  tagged(bare: string, ...paths: string[]): Tagged {
    return new Tagged(bare, this.unlessImplied(this.markOf(...paths)));
  }

  tag(...paths: string[]): Tagged {
    return this.tagged('', ...paths);
  }

  /**
   * The tag of a fact worked out from the data: the standing at `path`, as long as the fact is as in the
   * standard battle.
   */
  tagIfSame(isSame: boolean, path: string): Tagged {
    const { standard, data } = this;
    const changed = isDerived(standard, data) ? 'edited' : 'reconstructed';
    const mark = isSame
      ? shownStandingOf(standard, { ...standard, standings: data.standings }, path)
      : changed;
    return new Tagged('', this.unlessImplied(mark));
  }

  /** `value` stands in for one that the data leaves out. */
  at(path: string, value = valueNamed(this.data, path)): Figure {
    return new Figure(this.text, value, this.unlessImplied(this.markOf(path)));
  }

  /** Every figure under a path, in the shape of the data. Lists are left out. */
  tree(path: string): Record<string, unknown> {
    return Object.fromEntries(
      Object.entries(valueNamed(this.data, path) as object).flatMap(([key, value]): [string, unknown][] => {
        if (Array.isArray(value) || typeof value === 'string') return [];
        return [[key, isRecord(value) ? this.tree(`${path}.${key}`) : this.at(`${path}.${key}`)]];
      }),
    );
  }

  private unlessImplied(mark: Mark): Mark | null {
    return mark === this.heading ? null : mark;
  }
}

/** Flags the last item, after which a template puts no comma. */
export function withLastFlag<Item extends object>(items: readonly Item[]): (Item & { last: boolean })[] {
  return items.map((item, index) => ({ ...item, last: index === items.length - 1 }));
}

/** As a row or a column is written in a hex's number. */
export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}
