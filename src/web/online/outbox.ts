import * as z from 'zod';
import { isEqual } from '../../record/index.ts';
import { clientMessageSchema, type ClientMessage, type ClientMessageOf } from '../../table/index.ts';
import { itemNamed, read, write } from '../storage/pocket.ts';

/** What a seat has sent and the server has not yet answered, oldest first. It outlives the page. */
export class Outbox {
  messages: readonly ClientMessage[];
  private readonly item: string;

  constructor(key: string) {
    this.item = itemNamed('outbox', key);
    this.messages = this.stored();
  }

  all<T extends ClientMessage['type']>(type: T): ClientMessageOf<T>[] {
    return this.messages.filter((message): message is ClientMessageOf<T> => message.type === type);
  }

  add(message: ClientMessage): void {
    this.messages = [...this.messages, message];
    this.store([...this.stored(), message]);
  }

  remove(...answered: (ClientMessage | undefined)[]): void {
    if (!answered.some(Boolean)) return;
    this.messages = this.messages.filter((message) => !answered.includes(message));
    const stored = this.stored();
    for (const message of answered) {
      const place = stored.findIndex((each) => isEqual(each, message));
      if (place >= 0) stored.splice(place, 1);
    }
    this.store(stored);
  }

  /** Read afresh at each change, since another tab of the seat may have messages of its own there. */
  private stored(): ClientMessage[] {
    try {
      return z.array(clientMessageSchema).parse(JSON.parse(read(this.item) ?? '[]'));
    } catch {
      // What cannot be read cannot be sent.
      return [];
    }
  }

  private store(messages: readonly ClientMessage[]): void {
    write(this.item, messages.length > 0 ? JSON.stringify(messages) : null);
  }
}
