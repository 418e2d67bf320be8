import { afterEach, expect, test, vi } from 'vitest';
import { Outbox } from '../../src/web/online/outbox.ts';

afterEach(() => void vi.unstubAllGlobals());

test('two tabs of one seat keep each other’s unsent messages', () => {
  const items = new Map<string, string>();
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' });
  vi.stubGlobal('localStorage', {
    getItem: (item: string) => items.get(item) ?? null,
    setItem: (item: string, value: string) => items.set(item, value),
    removeItem: (item: string) => items.delete(item),
  });
  const [one, other] = [new Outbox('seat'), new Outbox('seat')];
  const [first, second] = ['a', 'b'].map((id) => ({ type: 'say' as const, id: id.repeat(32), text: id }));
  one.add(first);
  other.add(second);
  expect(new Outbox('seat').messages).toEqual([first, second]);
  other.remove(second);
  expect(new Outbox('seat').messages).toEqual([first]);
  one.remove(first);
  expect(items.size).toBe(0);
});
