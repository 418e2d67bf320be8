import { read, write } from '../../kit/local-storage.ts';

// A battle's id follows its name. Its games, its old address and other tabs still know it by an earlier one.

function itemNamed(battle: string): string {
  return `quatre-bras-renamed ${battle}`;
}

/** The id that a battle has now. */
export function currentId(id: string): string {
  const seen = new Set([id]);
  for (const each of seen) seen.add(read(itemNamed(each)) ?? each);
  return [...seen].at(-1)!;
}

/** Records that a battle is stored under `id`, and redirects its `former` id there. */
export function noteId(id: string, former = id): void {
  write(itemNamed(id), null);
  if (former !== id) write(itemNamed(former), id);
}
