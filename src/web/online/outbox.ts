import * as z from 'zod';
import { clientMessageSchema, type ClientMessage, type ClientMessageOf } from '../../table/index.ts';
import { itemNamed, read, write } from './pocket.ts';

/** What a seat has sent and the server has not yet answered, oldest first. It outlives the page. */
export class Outbox {
  messages: readonly ClientMessage[] = [];
  private readonly item: string;

  constructor(key: string) {
    this.item = itemNamed('outbox', key);
    try {
      this.messages = z.array(clientMessageSchema).parse(JSON.parse(read(this.item) ?? '[]'));
    } catch {
      // What cannot be read cannot be sent.
    }
  }

  all<T extends ClientMessage['type']>(type: T): ClientMessageOf<T>[] {
    return this.messages.filter((message): message is ClientMessageOf<T> => message.type === type);
  }

  add(message: ClientMessage): void {
    this.keep([...this.messages, message]);
  }

  remove(...answered: (ClientMessage | undefined)[]): void {
    if (answered.some(Boolean)) this.keep(this.messages.filter((message) => !answered.includes(message)));
  }

  private keep(messages: readonly ClientMessage[]): void {
    this.messages = messages;
    write(this.item, messages.length > 0 ? JSON.stringify(messages) : null);
  }
}
