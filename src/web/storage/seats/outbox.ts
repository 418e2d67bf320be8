import * as z from 'zod';
import { isEqual } from '../../../record/index.ts';
import {
  clientMessageSchema,
  type ClientMessage,
  type ClientMessageOf,
  type Refused,
} from '../../../table/index.ts';
import { itemNamed, read, write } from '../../kit/local-storage.ts';

/** A message that the server would not take, and why. */
export interface Returned extends Refused {
  readonly message: ClientMessage;
}

const returnedSchema = z.looseObject({ message: clientMessageSchema, fault: z.string(), detail: z.string() });

/** A list in storage. It is read afresh each time, since the seat's other tabs share it. */
class StoredList<T> {
  private readonly item: string;
  private readonly schema: z.ZodType;

  constructor(name: string, schema: z.ZodType) {
    this.item = itemNamed('outbox', name);
    this.schema = schema;
  }

  get(): T[] {
    try {
      return (JSON.parse(read(this.item) ?? '[]') as T[]).filter(
        (each) => this.schema.safeParse(each).success,
      );
    } catch {
      return [];
    }
  }

  set(list: readonly T[]): void {
    write(this.item, list.length > 0 ? JSON.stringify(list) : null);
  }

  add(...more: readonly T[]): void {
    this.set([...this.get(), ...more]);
  }

  remove(one: T): void {
    const list = this.get();
    const place = list.findIndex((each) => isEqual(each, one));
    if (place >= 0) this.set(list.toSpliced(place, 1));
  }
}

/** What a seat has sent, until it is taken or the player has seen why not. It outlives the page. */
export class Outbox {
  /** Those that this page awaits an answer to, oldest first. */
  messages: readonly ClientMessage[] = [];
  private readonly unanswered: StoredList<ClientMessage>;
  private readonly refused: StoredList<Returned>;

  constructor(key: string) {
    this.unanswered = new StoredList(key, clientMessageSchema);
    this.refused = new StoredList(`${key} returned`, returnedSchema);
    this.refresh();
  }

  get returned(): readonly Returned[] {
    return this.refused.get();
  }

  /** Takes up what other tabs have left, and lets go of what they have had an answer to. */
  refresh(): void {
    this.messages = this.unanswered.get();
  }

  all<T extends ClientMessage['type']>(type: T): ClientMessageOf<T>[] {
    return this.messages.filter((message): message is ClientMessageOf<T> => message.type === type);
  }

  add(message: ClientMessage): void {
    this.messages = [...this.messages, message];
    this.unanswered.add(message);
  }

  remove(answered: ClientMessage | undefined): void {
    if (!answered) return;
    this.messages = this.messages.filter((message) => message !== answered);
    this.unanswered.remove(answered);
  }

  /** Keeps a refusal for the player to see. Two tabs may both have sent the message, and it is noted once. */
  giveBack(message: ClientMessage, { fault, detail, refusal }: Refused): void {
    const others = this.returned.filter((each) => !isEqual(each.message, message));
    this.refused.set([...others, { message, fault, detail, refusal }]);
  }

  dismiss(seen: readonly Returned[]): void {
    for (const each of seen) this.refused.remove(each);
  }

  /** For a seat that has been taken again under another token. */
  moveTo(other: Outbox): void {
    other.unanswered.add(...this.unanswered.get());
    other.refused.add(...this.returned);
    this.clear();
  }

  clear(): void {
    this.messages = [];
    this.unanswered.set([]);
    this.refused.set([]);
  }
}
