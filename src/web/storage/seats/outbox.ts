import * as z from 'zod';
import { isEqual } from '../../../record/index.ts';
import {
  clientMessageSchema,
  type ClientMessage,
  type ClientMessageOf,
  type Refused,
} from '../../../table/index.ts';
import { storageKeyOf, read, write } from '../../kit/local-storage.ts';

/** A message that the server would not take, and why. */
export interface RejectedMessage extends Refused {
  readonly message: ClientMessage;
}

const rejectedSchema = z.looseObject({ message: clientMessageSchema, fault: z.string(), detail: z.string() });

/** A list in storage. It is read afresh each time, since the seat's other tabs share it. */
class StoredList<T> {
  private readonly item: string;
  private readonly schema: z.ZodType;

  constructor(name: string, schema: z.ZodType) {
    this.item = storageKeyOf('outbox', name);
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
    const index = list.findIndex((each) => isEqual(each, one));
    if (index >= 0) this.set(list.toSpliced(index, 1));
  }
}

/** A seat's messages, kept in local storage until the server accepts them or the player has read why it did not. */
export class Outbox {
  /** The messages that this page awaits an answer to, oldest first. */
  messages: readonly ClientMessage[] = [];
  private readonly storedUnanswered: StoredList<ClientMessage>;
  private readonly storedRejected: StoredList<RejectedMessage>;

  constructor(key: string) {
    this.storedUnanswered = new StoredList(key, clientMessageSchema);
    this.storedRejected = new StoredList(`${key} returned`, rejectedSchema);
    this.refresh();
  }

  get rejected(): readonly RejectedMessage[] {
    return this.storedRejected.get();
  }

  /** Reads storage again, to gain the messages that other tabs have left and lose those that they have had answered. */
  refresh(): void {
    this.messages = this.storedUnanswered.get();
  }

  all<T extends ClientMessage['type']>(type: T): ClientMessageOf<T>[] {
    return this.messages.filter((message): message is ClientMessageOf<T> => message.type === type);
  }

  add(message: ClientMessage): void {
    this.messages = [...this.messages, message];
    this.storedUnanswered.add(message);
  }

  remove(answered: ClientMessage | undefined): void {
    if (!answered) return;
    this.messages = this.messages.filter((message) => message !== answered);
    this.storedUnanswered.remove(answered);
  }

  /** Keeps a rejected message for the player to see: once, even if two tabs both sent it. */
  keepRejected(message: ClientMessage, { fault, detail, refusal }: Refused): void {
    const others = this.rejected.filter((each) => !isEqual(each.message, message));
    this.storedRejected.set([...others, { message, fault, detail, refusal }]);
  }

  dismiss(seen: readonly RejectedMessage[]): void {
    for (const each of seen) this.storedRejected.remove(each);
  }

  /** Moves everything to the outbox of the seat's new token. */
  moveTo(other: Outbox): void {
    other.storedUnanswered.add(...this.storedUnanswered.get());
    other.storedRejected.add(...this.rejected);
    this.clear();
  }

  clear(): void {
    this.messages = [];
    this.storedUnanswered.set([]);
    this.storedRejected.set([]);
  }
}
