import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from '../../src/web/storage/seats/outbox.ts';

afterEach(() => void vi.unstubAllGlobals());

const items = new Map<string, string>();
const [first, second] = ['a', 'b'].map((id) => ({ type: 'say' as const, id: id.repeat(32), text: id }));

beforeEach(() => {
  items.clear();
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' });
  vi.stubGlobal('localStorage', {
    getItem: (item: string) => items.get(item) ?? null,
    setItem: (item: string, value: string) => items.set(item, value),
    removeItem: (item: string) => items.delete(item),
  });
});

test('two tabs of one seat keep each other’s unsent messages', () => {
  const [one, other] = [new Outbox('seat'), new Outbox('seat')];
  one.add(first);
  other.add(second);
  expect(new Outbox('seat').messages).toEqual([first, second]);
  other.remove(second);
  expect(new Outbox('seat').messages).toEqual([first]);
  one.remove(first);
  expect(items.size).toBe(0);
});

test('a tab takes up what another left, and lets go of what another had an answer to', () => {
  const [one, other] = [new Outbox('seat'), new Outbox('seat')];
  one.add(first);
  other.refresh();
  other.remove(other.messages[0]);
  other.add(second);
  one.refresh();
  expect(one.messages).toEqual([second]);
});

test('a refusal outlives the page, is noted once, and goes only when it has been seen', () => {
  const outbox = new Outbox('seat');
  for (const message of [first, first]) outbox.keepRejected(message, { fault: 'chatFull', detail: '2' });
  const seen = new Outbox('seat').rejected;
  expect(seen).toEqual([{ message: first, fault: 'chatFull', detail: '2' }]);
  outbox.keepRejected(second, { fault: 'storage', detail: '' });
  outbox.dismiss(seen);
  expect(outbox.rejected).toMatchObject([{ message: second }]);
});

test('a message that cannot be read takes no other with it', () => {
  items.set('quatre-bras-outbox / seat', JSON.stringify([first, { type: 'shout' }, second]));
  expect(new Outbox('seat').messages).toEqual([first, second]);
});
