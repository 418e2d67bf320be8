import * as z from 'zod';
import { startsWith, type Path } from '../../../battle/faults.ts';
import { read, write } from '../../kit/local-storage.ts';

const itemSchema = z.object({
  field: z.array(z.union([z.string(), z.number()])).readonly(),
  /** What to call the field, away from its page. */
  label: z.string(),
  /** Why the battle has not taken it. Text that was never entered has none. */
  reason: z.string().optional(),
  /** What was typed in one field. */
  text: z.string().optional(),
  /** Or the cells given so far to a row that needs more. */
  cells: z
    .record(
      z.string(),
      z.union([z.string(), z.number(), z.boolean(), z.array(z.string()).readonly()]).nullish(),
    )
    .readonly()
    .optional(),
});
export type PendingItem = z.infer<typeof itemSchema>;

/** Names a field or a row of the editor. It begins as a path into the battle does, but gives a scenario by its id. */
export type FieldPath = Path;

export function keyOfField(field: FieldPath): string {
  return JSON.stringify(field);
}

function itemNamed(battle: string): string {
  return `quatre-bras-pending ${battle}`;
}

export function readPending(battle: string): PendingItem[] {
  try {
    return z.array(itemSchema).parse(JSON.parse(read(itemNamed(battle)) ?? '[]'));
  } catch {
    return [];
  }
}

export function writePending(battle: string, items: readonly PendingItem[]): void {
  write(itemNamed(battle), items.length > 0 ? JSON.stringify(items) : null);
}

/**
 * The refused values and unfinished rows of a battle. They are written to local storage at each keystroke, and stay
 * until accepted or discarded.
 */
export class Pending {
  /** All but the text that is being typed. The list changes only with its content. */
  waiting: readonly PendingItem[];
  onChange: (() => void) | null = null;
  private battle: string;
  private items: readonly PendingItem[];
  private typing: { readonly key: string; readonly enter: () => void } | null = null;

  constructor(battle: string) {
    this.battle = battle;
    this.waiting = this.items = readPending(battle);
  }

  at(field: FieldPath): PendingItem | undefined {
    return this.items.find((item) => item.field.length === field.length && startsWith(item.field, field));
  }

  /** `enter` is given while the text is still being typed, and commits it. */
  set(item: PendingItem, enter?: () => void): void {
    const key = keyOfField(item.field);
    if (enter) this.typing = { key, enter };
    else if (this.typing?.key === key) this.typing = null;
    this.change((items) => [...items.filter(({ field }) => keyOfField(field) !== key), item]);
  }

  /** Enters the text that is being typed, as leaving its field would. */
  enter(): void {
    this.typing?.enter();
  }

  /** Drops a field's item and all those under it, such as the cells of a row. */
  drop(field: FieldPath): void {
    this.change((items) => items.filter((item) => !startsWith(item.field, field)));
  }

  /** Renames fields, for rows that have moved or changed id. Null drops the item. */
  move(fieldOf: (field: FieldPath) => FieldPath | null): void {
    this.change((items) =>
      items.flatMap((item) => {
        const field = fieldOf(item.field);
        return field ? { ...item, field } : [];
      }),
    );
  }

  /** The battle goes on under another id. */
  follow(battle: string): void {
    writePending(battle, this.items);
    this.battle = battle;
  }

  private change(changed: (items: readonly PendingItem[]) => PendingItem[]): void {
    // From storage, where another tab may have added its own.
    this.items = changed(readPending(this.battle));
    writePending(this.battle, this.items);
    const waiting = this.items.filter(({ field }) => keyOfField(field) !== this.typing?.key);
    if (waiting.length === this.items.length) this.typing = null;
    if (JSON.stringify(waiting) === JSON.stringify(this.waiting)) return;
    this.waiting = waiting;
    this.onChange?.();
  }
}
