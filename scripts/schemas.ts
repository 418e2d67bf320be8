// Writes the published JSON Schemas in schema/ again, after a change to src/battle/schema.
//
//   npm run schemas

import { mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { jsonSchemas } from '../src/battle/files/schemas.ts';
import { readFlags } from './flags.ts';

readFlags({});

mkdirSync('schema', { recursive: true });
for (const [file, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(
    file,
    await format(JSON.stringify(schema), { ...(await resolveConfig(file)), parser: 'json' }),
  );
}
