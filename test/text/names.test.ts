import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no two files export a type, a class or a component under one name', () => {
  // The library gives its own forms of the engine's types, and the one file has a screen in place of online play.
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.tsx?$/.test(file) && !/^library|NoOnline/.test(file),
  );
  const names = files.flatMap((file) => [
    ...new Set(
      readFileSync(`src/${file}`, 'utf8').match(
        /(?<=^export (?:class|const|function|interface|type) )[A-Z]\w*/gm,
      ),
    ),
  ]);
  expect(names).toContain('Hex');
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});
