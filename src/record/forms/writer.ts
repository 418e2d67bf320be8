import type * as z from 'zod';

type Writer = (value: unknown) => unknown;
type Fields = Record<string, unknown>;

const asItIs: Writer = (value) => value;

function objectWriter(shape: z.core.$ZodShape): Writer {
  const fields = Object.entries(shape).map(([key, field]) => ({ key, write: writerOf(field) }));
  return (value) => {
    const written: Fields = {};
    for (const { key, write } of fields) {
      const field = (value as Fields)[key];
      const stored = field === undefined ? field : write(field);
      if (stored !== undefined) written[key] = stored;
    }
    return written;
  };
}

function unionWriter({ options, discriminator }: z.core.$ZodDiscriminatedUnionDef): Writer {
  const byTag = new Map(
    options.flatMap((option) => {
      const write = writerOf(option);
      return [...option._zod.propValues![discriminator]].map((tag) => [tag as unknown, write] as const);
    }),
  );
  return (value) => byTag.get((value as Fields)[discriminator])!(value);
}

/**
 * Builds the equivalent of `z.encode` for a schema, without validation. That would cost a server more than the rules
 * do, and what the engine writes is already valid.
 */
export function writerOf(schema: z.core.$ZodType): Writer {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'object':
      return objectWriter(def.shape);
    case 'union':
      return 'discriminator' in def ? unionWriter(def as z.core.$ZodDiscriminatedUnionDef) : asItIs;
    case 'array': {
      const write = writerOf(def.element);
      return (items) => (items as unknown[]).map(write);
    }
    case 'record': {
      const write = writerOf(def.valueType);
      return (value) => {
        const written: Fields = {};
        for (const key of Object.keys(value as Fields)) written[key] = write((value as Fields)[key]);
        return written;
      };
    }
    case 'nullable':
    case 'optional': {
      const write = writerOf(def.innerType);
      return (value) => (value === null || value === undefined ? value : write(value));
    }
    case 'pipe': {
      const [write, encode] = [writerOf(def.in), def.reverseTransform as Writer];
      return (value) => write(encode(value));
    }
    default:
      return asItIs;
  }
}
